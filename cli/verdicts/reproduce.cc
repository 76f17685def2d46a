#include "cli/verdicts/verdicts.h"

namespace recharm::cli {
namespace {

struct ReproduceArguments {
  bool all = false;
};

int run_reproduce(const Ledger& ledger, const Request& request, const ReproduceArguments& own,
                  std::ostream& out) {
  return show_verdicts(read_selection(ledger, request, request.names), request, own.all, out);
}

}  // namespace

Command reproduce_command(Options& options) {
  auto& own = options.own<ReproduceArguments>();
  options.selection();
  options.flag({"--all", "Show every row"}, own.all);
  options.set();
  options.threads();
  options.table_formats();
  return with_own(own, run_reproduce);
}

}  // namespace recharm::cli
