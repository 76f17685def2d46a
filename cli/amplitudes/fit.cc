#include "cli/amplitudes/fit_options.h"

namespace recharm::cli {
namespace {

// The files of one kind of figure.
struct FigureFiles {
  FigureKind kind;
  Option option;
  std::vector<std::string> paths;
};

struct FigureRequest {
  FigureOptions style;
  std::vector<FigureFiles> files{
      {FigureKind::projections, plot_option("the projections")},
      {FigureKind::squared, {"--plot-squared", "Draw the squared masses", "FILE"}},
      {FigureKind::angles, {"--plot-angles", "Draw the helicity angles", "FILE"}},
      {FigureKind::moments, {"--plot-moments", "Draw the Legendre moments of each pair", "FILE"}},
      {FigureKind::dalitz, {"--plot-dalitz", "Draw the Dalitz plot, with its pulls", "FILE"}}};

  void declare(Options& options) {
    for (FigureFiles& one : files) options.texts(one.option, one.paths);
    options.whole({"--plot-bins", "Bins of each projection; by default about 50, of a round width"},
                  {1, 1000}, style.bins);
    options.flag({"--plot-log", "Draw numbers of events on a logarithmic scale"}, style.log);
    options.texts({"--plot-variable", "Draw only the panels of this variable, as m12", "NAME"},
                  style.variables);
  }

  // Calls `use` with the path, the sample and the options of each figure.
  template <typename Use>
  void for_each(const Use& use) const {
    for (const FigureFiles& one : files) {
      FigureOptions own = style;
      own.kind = one.kind;
      for (std::size_t i = 0; i < one.paths.size(); ++i) use(one.paths[i], i, own);
    }
  }
};

void check_outputs(const FitRequest& given, std::vector<std::string> outputs,
                   const FigureRequest& figures) {
  given.expect_one_each(outputs.size(), "--output");
  for (const FigureFiles& one : figures.files)
    given.expect_one_each(one.paths.size(), one.option.names);
  for (const std::string& path : outputs) check_output(path, given.files());
  figures.for_each([&](const std::string& path, std::size_t, const FigureOptions&) {
    check_plot(path, given.files());
    outputs.push_back(path);
  });
  check_distinct(outputs);
}

}  // namespace

Command fit_command(Options& options) {
  auto& given = options.own<FitRequest>();
  auto& own = options.own<FitOptions>();
  auto& outputs = options.own<std::vector<std::string>>();
  auto& figures = options.own<FigureRequest>();
  given.declare_data(options);
  given.declare_models(options);
  options.texts({"--profile", "Also give the profile interval of these parameters; '*' is all",
                 "NAME", false, true},
                own.profile);
  options.texts({"-o,--output", "Write the fitted model, with its covariance", "FILE"}, outputs);
  figures.declare(options);
  return [&](const std::vector<Paper>& papers, const Request& request, std::ostream& out) {
    if (!request.team.is_helper) check_outputs(given, outputs, figures);
    // Only rank 0 could read a stream, and then fits it alone.
    own.inputs = given.open(papers, request, std::ranges::none_of(given.files(), is_stream));
    figures.for_each([&](const std::string& path, std::size_t i, const FigureOptions& style) {
      if (style.kind == FigureKind::projections && style.variables.empty()) return;
      const Model model = build_model(own.inputs.samples.at(i).model);
      at({path}, [&] { check_figure(model, style); });
    });
    const FitResult result = fit(own);
    if (request.team.is_helper) return exit_done;
    // The files come first, since a closed pipe ends the program at the first line that it prints.
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const ModelFile fitted = fitted_file(result, i);
      const auto write = [&](std::ostream& to) { write_model_file(to, fitted); };
      try_output(request, [&] { write_file(outputs[i], write); });
    }
    figures.for_each([&](const std::string& path, std::size_t i, const FigureOptions& style) {
      try_output(request, [&] { write_figure(path, fit_figure(result, i, style)); });
    });
    print(out, request, result);
    return result.converged() ? exit_done : exit_failed;
  };
}

}  // namespace recharm::cli
