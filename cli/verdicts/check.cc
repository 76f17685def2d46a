#include "cli/verdicts/verdicts.h"

namespace recharm::cli {
namespace {

struct CheckArguments {
  bool all = false;
  bool explain = false;
};

int run_check(const Ledger& ledger, const Request& request, const CheckArguments& own,
              std::ostream& out) {
  const Selected selected = read_selection(ledger, request, request.names, /*first_is_file=*/true);
  if (!own.explain) return show_verdicts(selected, request, own.all, out);
  if (request.format != Format::text && !request.wants_json())
    throw InputError("--explain is shown as text or as json");
  return show_explanations(selected, request, out);
}

}  // namespace

Command check_command(Options& options) {
  auto& own = options.own<CheckArguments>();
  options.texts({.names = "FILE",
                 .help = "A reference file with formulas, or - for standard input. Then any of its "
                         "entries, to check only those",
                 .required = true},
                options.request().names);
  options.flag({"--all", "Show the entries with no formula too"}, own.all);
  options.flag({"--explain", "Show how each verdict arises"}, own.explain);
  options.set();
  options.exclude("--explain", {"--set"});
  options.threads();
  options.table_formats();
  return with_own(own, run_check);
}

}  // namespace recharm::cli
