#include "cli/verdicts/verdicts.h"

namespace recharm::cli {
namespace {

int run_explain(const Ledger& ledger, const Request& request, std::ostream& out) {
  if (request.names.empty()) throw InputError("explain needs an ID; 'list' shows them");
  return show_explanations(read_selection(ledger, request, request.names), request, out);
}

}  // namespace

Command explain_command(Options& options) {
  options.texts(
      {"ID", "The ID of an entry or of a finding. For an entry of your own, its file and its name"},
      options.request().names);
  options.threads();
  return run_explain;
}

}  // namespace recharm::cli
