#include <algorithm>

#include "cli/commands.h"
#include "cli/requested.h"
#include "lib/report/json.h"
#include "lib/report/verdict_text.h"

namespace recharm::cli {
namespace {

struct Own {
  bool all = false;
};

bool names_only_papers(const Ledger& ledger, const Request& request) {
  return std::ranges::all_of(request.names, [&](const std::string& name) {
    return std::ranges::count(ledger.files(), name, &ReferenceFile::paper) > 0;
  });
}

void run_what_if(const Ledger& original, const Request& request, const Own& own,
                 std::ostream& out) {
  const Ledger changed = requested_ledger(original, request);
  const Reproduction reproduction = reproduce_what_if(changed, select(changed, request.names));
  if (request.json) return write_json(out, changed, reproduction);
  write_what_if(out, changed, original, reproduction,
                reproduce(original, select(original, request.names)),
                own.all || !names_only_papers(original, request));
}

int run(const Ledger& ledger, const Request& request, const Own& own, std::ostream& out) {
  if (!request.assignments.empty()) {
    run_what_if(ledger, request, own, out);
    return exit_done;
  }
  const Reproduction reproduction = reproduce(ledger, select(ledger, request.names));
  if (request.json) {
    write_json(out, ledger, reproduction);
  } else if (!names_only_papers(ledger, request)) {
    write_rows(out, reproduction);
  } else {
    const Detail usual = request.names.empty() ? Detail::attention : Detail::recomputed;
    write_overview(out, reproduction, own.all ? Detail::everything : usual);
  }
  return reproduction.has_unexplained() ? exit_failed : exit_done;
}

}  // namespace

Command reproduce_command(Options& options) {
  Own& own = options.own<Own>();
  options.selection();
  options.flag({"--all", "Show every row"}, own.all);
  options.set();
  options.threads();
  return with_own(own, run);
}

}  // namespace recharm::cli
