#include <utility>

#include "cli/requested.h"
#include "cli/toy_results.h"
#include "lib/studies/toy_merge.h"

namespace recharm::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> slices;
  std::string output;
};

int run_merge(const Ledger& /*ledger*/, const Request& request, const MergeArguments& own,
              std::ostream& out) {
  if (!own.output.empty()) check_output(own.output, own.slices);
  MergedToys merged = merge_toys(own.slices);
  if (const std::string warning = last_digits_warning(merged.heading); !warning.empty())
    request.warn(warning);
  if (!own.output.empty()) write_merged(own.output, merged);
  return report_toys(summarised(merged.heading.truth, std::move(merged.toys)), request, out);
}

}  // namespace

Command merge_command(Options& options) {
  MergeArguments& own = options.own<MergeArguments>();
  options.texts(
      {.names = "FILE", .help = "What 'toys --slice' has written, in any order", .required = true},
      own.slices);
  options.text({"-o,--output", "The file that one run of 'toys' would write", "FILE"}, own.output);
  return with_own(own, run_merge);
}

}  // namespace recharm::cli
