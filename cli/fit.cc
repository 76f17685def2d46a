#include <algorithm>
#include <set>

#include "cli/fit_options.h"
#include "lib/io/file.h"
#include "lib/likelihood/projections.h"
#include "lib/likelihood/stored_fit.h"
#include "lib/model_file/writer.h"
#include "lib/report/fit_json.h"
#include "lib/report/fit_report.h"

namespace recharm::cli {
namespace {

struct FitArguments {
  FitRequest fit;
  std::vector<std::string> outputs;
  std::vector<std::string> plots;
  std::vector<std::string> profiles;
  std::size_t bins = 40;
};

void check_outputs(const FitArguments& own) {
  expect_one_each(own.fit, own.outputs.size(), "--output");
  expect_one_each(own.fit, own.plots.size(), "--plot");
  std::ranges::for_each(own.plots, check_figure_name);
  std::set<std::string> seen;
  for (const auto* list : {&own.outputs, &own.plots}) {
    for (const std::string& path : *list) {
      check_output(path, own.fit.files());
      if (!seen.insert(path).second) throw InputError({path}, "this output is named twice");
    }
  }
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

  std::ranges::for_each(result.warnings, request.warn);
  std::ranges::for_each(minimum.problems, request.warn, &Problem::message);
  for (std::size_t i = 0; i < own.outputs.size(); ++i) {
    write_file(own.outputs[i], [&](std::ostream& to) {
      write_model_file(to, fitted_file(sources[i].file, likelihood, i, minimum));
    });
  }
  for (std::size_t i = 0; i < own.plots.size(); ++i) {
    write_figure(own.plots[i], fit_figure(sources[i].sample.model, result,
                                          projections(likelihood, i, minimum.point, own.bins)));
  }
  if (request.wants_json()) {
    write_json(out, likelihood, result);
  } else {
    write_fit(out, likelihood, result);
  }
  return result.converged() ? exit_done : exit_failed;
}

}  // namespace

Command fit_command(Options& options) {
  FitArguments& own = options.own<FitArguments>();
  declare_data(options, own.fit);
  declare_models(options, own.fit);
  options.texts({"--profile", "Also give the profile interval of these parameters; '*' is all",
                 "NAME", false, true},
                own.profiles);
  options.texts({"-o,--output", "The fitted model, with its covariance", "FILE"}, own.outputs);
  options.texts(
      {"--plot", "Draw the projections: .svg, .png, .pdf, or .gp for gnuplot's script", "FILE"},
      own.plots);
  options.whole({"--plot-bins", "40 by default"}, {1, 1000}, own.bins);
  return with_own(own, run_fit);
}

}  // namespace recharm::cli
