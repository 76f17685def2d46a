#include "cli/verdicts.h"

namespace recharm::cli {
namespace {

struct Own {
  bool all = false;
};

int run(const Ledger& ledger, const Request& request, const Own& own, std::ostream& out) {
  return show_verdicts(read_selection(ledger, request, request.names), request, own.all, out);
}

}  // namespace

Command reproduce_command(Options& options) {
  Own& own = options.own<Own>();
  options.selection();
  options.flag({"--all", "Show every row"}, own.all);
  options.set();
  options.threads();
  options.table_formats();
  return with_own(own, run);
}

}  // namespace recharm::cli
