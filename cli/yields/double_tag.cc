#include <algorithm>

#include "cli/base/commands.h"
#include "lib/yields/reports/double_tag_report.h"

namespace recharm::cli {
namespace {

struct DoubleTagArguments {
  std::string file;
};

int run_double_tag(const Ledger& /*ledger*/, const Request& request, const DoubleTagArguments& own,
                   std::ostream& out) {
  const tagging::DoubleTagInputs inputs = tagging::read_double_tag_file(own.file);
  std::ranges::for_each(inputs.warnings, request.warn);
  if (request.wants_json()) {
    write_json(out, inputs);
  } else {
    write_double_tag(out, inputs);
  }
  return exit_done;
}

}  // namespace

Command double_tag_command(Options& options) {
  auto& own = options.own<DoubleTagArguments>();
  options.text({.names = "FILE",
                .help = "YAML with the tag modes, the double tags and the sub-decays",
                .required = true},
               own.file);
  return with_own(own, run_double_tag);
}

}  // namespace recharm::cli
