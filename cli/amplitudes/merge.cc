#include <utility>

#include <fmt/core.h>

#include "cli/amplitudes/toy_results.h"
#include "cli/base/commands.h"
#include "cli/base/outputs.h"
#include "lib/amplitudes/studies/toy_merge.h"

namespace recharm::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> slices;
  std::string output;
  bool is_partial = false;
};

int run_merge(const Ledger& /*ledger*/, const Request& request, const MergeArguments& own,
              std::ostream& out) {
  if (!own.output.empty()) check_output(own.output, own.slices);
  MergedToys merged = merge_toys(own.slices, own.is_partial);
  if (merged.toys.size() < merged.heading.total()) {
    request.warn(fmt::format("these are {} of the study's {} toys", merged.toys.size(),
                             merged.heading.total()));
  }
  if (const std::string warning = last_digits_warning(merged.heading); !warning.empty())
    request.warn(warning);
  if (!own.output.empty()) write_merged(own.output, merged);
  return report_toys(summarised(merged.heading.truth, std::move(merged.toys)),
                     merged.heading.is_what_if(), request, out);
}

}  // namespace

Command merge_command(Options& options) {
  auto& own = options.own<MergeArguments>();
  options.texts({.names = "FILE",
                 .help = "What 'toys -o' has written: one study, or its slices in any order",
                 .required = true},
                own.slices);
  options.text({"-o,--output", "Write the file of one run of 'toys'", "FILE"}, own.output);
  options.flag({"--partial", "Take the toys that are there, though some are missing"},
               own.is_partial);
  return with_own(own, run_merge);
}

}  // namespace recharm::cli
