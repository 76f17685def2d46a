#include <algorithm>

#include "cli/amplitudes/fit_options.h"
#include "cli/amplitudes/stored_sample.h"
#include "cli/base/outputs.h"
#include "lib/amplitudes/files/writer.h"
#include "lib/amplitudes/likelihood/projections.h"
#include "lib/amplitudes/likelihood/stored_fit.h"
#include "lib/amplitudes/reports/fit_json.h"
#include "lib/amplitudes/reports/fit_report.h"
#include "lib/base/io/file.h"

namespace recharm::cli {
namespace {

struct FitArguments {
  FitRequest fit;
  std::vector<std::string> outputs;
  std::vector<std::string> plots;
  std::vector<std::string> profiles;
  std::size_t bins = 50;
};

void check_outputs(const FitArguments& own) {
  expect_one_each(own.fit, own.outputs.size(), "--output");
  expect_one_each(own.fit, own.plots.size(), "--plot");
  for (const std::string& path : own.outputs) check_output(path, own.fit.files());
  for (const std::string& path : own.plots) check_plot(path, own.fit.files());
  std::vector<std::string> all = own.outputs;
  all.insert(all.end(), own.plots.begin(), own.plots.end());
  check_distinct(all);
}

int run_fit(const Ledger& ledger, const Request& request, const FitArguments& own,
            std::ostream& out) {
  require_data(own.fit);
  if (!request.team.is_helper) check_outputs(own);
  if (own.fit.starts > 1) request.team.call_helpers(own.fit.files());
  const std::vector<Source> sources = requested_sources(ledger, request, own.fit);
  Likelihood likelihood = likelihood_of(sources, request);
  const AmplitudeFit result = fit(
      likelihood, {requested_starts(request, own.fit), own.profiles, {1U << 19U, request.seed}});
  const Minimum& minimum = result.search.best;

  // The files come first, since a closed pipe ends the program at the first line that it prints.
  for (std::size_t i = 0; i < own.outputs.size(); ++i) {
    ModelFile fitted = fitted_file(sources[i].file, likelihood, i, minimum);
    if (fitted.result && fitted.result->sample) store_weights(sources[i], *fitted.result->sample);
    try_output(request, [&] {
      write_file(own.outputs[i], [&](std::ostream& to) { write_model_file(to, fitted); });
    });
  }
  for (std::size_t i = 0; i < own.plots.size(); ++i) {
    try_output(request, [&] {
      write_figure(own.plots[i], fit_figure(sources[i].sample.model, result,
                                            projections(likelihood, i, minimum.point, own.bins)));
    });
  }
  std::ranges::for_each(result.warnings, request.warn);
  std::ranges::for_each(minimum.problems, request.warn, &Problem::message);
  show(out, request, write_fit, likelihood, result);
  return result.converged() ? exit_done : exit_failed;
}

}  // namespace

Command fit_command(Options& options) {
  auto& own = options.own<FitArguments>();
  own.fit.failed_fit = FailedFit::allowed;  // It is only a start.
  declare_data(options, own.fit);
  declare_models(options, own.fit);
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
