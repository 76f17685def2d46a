#include "cli/amplitudes/fit_options.h"

namespace recharm::cli {
namespace {

void check_outputs(const FitRequest& given, std::vector<std::string> outputs,
                   const std::vector<std::string>& plots) {
  given.expect_one_each(outputs.size(), "--output");
  given.expect_one_each(plots.size(), "--plot");
  for (const std::string& path : outputs) check_output(path, given.files());
  for (const std::string& path : plots) check_plot(path, given.files());
  outputs.insert(outputs.end(), plots.begin(), plots.end());
  check_distinct(outputs);
}

}  // namespace

Command fit_command(Options& options) {
  auto& given = options.own<FitRequest>();
  auto& own = options.own<FitOptions>();
  auto& outputs = options.own<std::vector<std::string>>();
  auto& plots = options.own<std::vector<std::string>>();
  auto& bins = options.own<std::size_t>() = default_plot_bins;
  given.declare_data(options);
  given.declare_models(options);
  options.texts({"--profile", "Also give the profile interval of these parameters; '*' is all",
                 "NAME", false, true},
                own.profile);
  options.texts({"-o,--output", "Write the fitted model, with its covariance", "FILE"}, outputs);
  options.texts(plot_option("the projections"), plots);
  options.whole({"--plot-bins", "Bins of each projection; 50 by default"}, {1, 1000}, bins);
  return [&](const Ledger& ledger, const Request& request, std::ostream& out) {
    if (!request.team.is_helper) check_outputs(given, outputs, plots);
    own.inputs = given.open(ledger, request);
    const FitResult result = fit(own);
    // The files come first, since a closed pipe ends the program at the first line that it prints.
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const ModelFile fitted = fitted_file(result, i);
      const auto write = [&](std::ostream& to) { write_model_file(to, fitted); };
      try_output(request, [&] { write_file(outputs[i], write); });
    }
    for (std::size_t i = 0; i < plots.size(); ++i)
      try_output(request, [&] { write_figure(plots[i], fit_figure(result, i, bins)); });
    print(out, request, result);
    return result.converged() ? exit_done : exit_failed;
  };
}

}  // namespace recharm::cli
