#include <algorithm>

#include "cli/commands.h"
#include "cli/requested.h"
#include "lib/report/json.h"
#include "lib/report/verdict_text.h"

namespace recharm::cli {
namespace {

bool names_only_papers(const Ledger& ledger, const Request& request) {
  return std::ranges::all_of(request.names, [&](const std::string& name) {
    return std::ranges::count(ledger.files(), name, &ReferenceFile::paper) > 0;
  });
}

void run_what_if(const Ledger& original, const Request& request, std::ostream& out) {
  const Ledger changed = requested_ledger(original, request);
  const Reproduction reproduction = reproduce_what_if(changed, select(changed, request.names));
  if (request.json) return write_json(out, changed, reproduction);
  write_what_if(out, changed, original, reproduction,
                reproduce(original, select(original, request.names)),
                request.all || !names_only_papers(original, request));
}

}  // namespace

int run_reproduce(const Ledger& ledger, const Request& request, std::ostream& out) {
  if (!request.assignments.empty()) {
    run_what_if(ledger, request, out);
    return exit_done;
  }
  const Reproduction reproduction = reproduce(ledger, select(ledger, request.names));
  if (request.json) {
    write_json(out, ledger, reproduction);
  } else if (!names_only_papers(ledger, request)) {
    write_rows(out, reproduction);
  } else {
    const Detail usual = request.names.empty() ? Detail::attention : Detail::recomputed;
    write_overview(out, reproduction, request.all ? Detail::everything : usual);
  }
  return reproduction.has_unexplained() ? exit_failed : exit_done;
}

}  // namespace recharm::cli
