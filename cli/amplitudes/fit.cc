#include <algorithm>

#include "cli/amplitudes/fit_options.h"
#include "cli/base/outputs.h"

namespace recharm::cli {
namespace {

struct FitArguments {
  FitRequest fit;
  std::vector<std::string> outputs;
  std::vector<std::string> plots;
  std::vector<std::string> profiles;
  std::size_t bins = default_plot_bins;
};

void check_outputs(const FitArguments& own) {
  own.fit.expect_one_each(own.outputs.size(), "--output");
  own.fit.expect_one_each(own.plots.size(), "--plot");
  for (const std::string& path : own.outputs) check_output(path, own.fit.files());
  for (const std::string& path : own.plots) check_plot(path, own.fit.files());
  std::vector<std::string> all = own.outputs;
  all.insert(all.end(), own.plots.begin(), own.plots.end());
  check_distinct(all);
}

int run_fit(const Ledger& ledger, const Request& request, const FitArguments& own,
            std::ostream& out) {
  if (!request.team.is_helper) check_outputs(own);
  const FitResult result = fit({own.fit.open(ledger, request), own.profiles});
  // The files come first, since a closed pipe ends the program at the first line that it prints.
  for (std::size_t i = 0; i < own.outputs.size(); ++i) {
    const ModelFile fitted = fitted_file(result, i);
    const auto write = [&](std::ostream& to) { write_model_file(to, fitted); };
    try_output(request, [&] { write_file(own.outputs[i], write); });
  }
  for (std::size_t i = 0; i < own.plots.size(); ++i)
    try_output(request, [&] { write_figure(own.plots[i], fit_figure(result, i, own.bins)); });
  std::ranges::for_each(result.warnings, request.warn);
  print(out, request, result);
  return result.converged() ? exit_done : exit_failed;
}

}  // namespace

Command fit_command(Options& options) {
  auto& own = options.own<FitArguments>();
  own.fit.declare_data(options);
  own.fit.declare_models(options);
  options.texts({"--profile", "Also give the profile interval of these parameters; '*' is all",
                 "NAME", false, true},
                own.profiles);
  options.texts({"-o,--output", "Write the fitted model, with its covariance", "FILE"},
                own.outputs);
  options.texts(plot_option("the projections"), own.plots);
  options.whole({"--plot-bins", "Bins of each projection; 50 by default"}, {1, 1000}, own.bins);
  return with_own(own, run_fit);
}

}  // namespace recharm::cli
