#include "cli/commands.h"
#include "lib/report/explanation_text.h"
#include "lib/report/json.h"

namespace recharm::cli {
namespace {

int run(const Ledger& ledger, const Request& request, std::ostream& out) {
  if (request.names.empty()) throw InputError("explain needs an ID; 'list' shows them");
  const Reproduction reproduction = reproduce(ledger, select(ledger, request.names));
  const int status = reproduction.has_unexplained() ? exit_failed : exit_done;
  if (request.json) {
    write_explanation_json(out, ledger, reproduction);
    return status;
  }

  const char* gap = "";
  const auto write = [&](const auto& explained) {
    write_explanation(out << gap, ledger, explained);
    gap = "\n\n";
  };
  for (const std::string& id : request.names) {
    // A finding is shown alone, without the many entries that it may concern.
    if (const Finding* finding = ledger.find_finding(id)) {
      write(reproduction.of(*finding));
      continue;
    }
    const Selection selection = select(ledger, {id});
    for (const Entry* entry : selection.entries) {
      const Assessment& assessment = reproduction.of(*entry);
      write(assessment);
      for (const Finding* finding : assessment.findings)
        write_explanation(out << '\n', ledger, reproduction.of(*finding));
    }
    if (!selection.entries.empty()) continue;
    for (const Finding* finding : selection.findings) write(reproduction.of(*finding));
  }
  return status;
}

}  // namespace

Command explain_command(Options& options) {
  options.texts({"ID", "The ID of an entry or of a finding"}, options.request().names);
  return run;
}

}  // namespace recharm::cli
