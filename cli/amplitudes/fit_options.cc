#include "cli/amplitudes/fit_options.h"

#include <algorithm>

#include <fmt/core.h>

#include "cli/base/event_options.h"

namespace recharm::cli {

void FitRequest::declare_models(Options& options, bool are_required) {
  options.texts({.names = "MODEL",
                 .help = "A model file, or a paper's model. Several are fitted together",
                 .required = are_required},
                models);
  options.texts({"--mc", "Phase space after the selection, for the efficiency", "FILE"}, accepted);
  options.texts({"--mc-model",
                 "The model that the events of --mc were made with, if not phase space", "MODEL"},
                mc_models);
  options.texts({"--efficiency", "A histogram over the Dalitz plot, in place of --mc", "FILE"},
                efficiencies);
  options.texts(
      {"--background-shape", "A histogram of the background over the Dalitz plot", "FILE"},
      background_shapes);
  declare_reading(options, inputs.reading);
  options.read_each(
      {"--purity", "The share of signal in the data, as 0.86, '86 %' or '0.86 +- 0.02'", "P"},
      [this](const std::string& text) { purities.push_back(parse_purity(text)); });
  options.texts({"--veto", "Leave this range out of all events. m23@2 is of the second model alone",
                 "VARIABLE=LOW:HIGH"},
                inputs.veto);
  options.texts({"--add", "Further amplitudes for the model", "FILE"}, additions);
  using Kind = ParameterRule::Kind;
  std::vector<ParameterRule>& rules = inputs.rules;
  options.rule(Kind::free, "Free a parameter, or all that match a pattern", rules, true);
  options.rule(Kind::fixed, "Fix a parameter, or all that match a pattern", rules, true);
  options.rule(Kind::bounds, "Bound a parameter. An end may be left out", rules);
  options.rule(Kind::constraint, "Free a parameter under a Gaussian constraint", rules);
  options.rule(Kind::shared, "Make a parameter follow another", rules);
  options.whole(
      {"--starts",
       "How many starts, all but the first with random couplings. By default a quick search"},
      {1, 1e5}, inputs.starts);
  options.whole({"--points", "Integration points for the normalisation, without --mc"}, {1000, 1e8},
                inputs.points);
  options.set();
  options.seed();
  options.threads();
  options.table_formats();
}

void FitRequest::declare_data(Options& options) {
  options.texts({"--data",
                 "The events: CSV, FILE.root:TREE or Parquet. Like each file, it is given once for "
                 "each model",
                 "FILE"},
                data);
  options.texts({"--background",
                 "Events to subtract: scaled by the purity, or else by their weights", "FILE"},
                backgrounds);
}

std::vector<std::string> FitRequest::files() const {
  std::vector<std::string> all;
  for (const auto* list : {&models, &additions, &data, &accepted, &backgrounds, &efficiencies,
                           &background_shapes, &mc_models})
    all.insert(all.end(), list->begin(), list->end());
  std::erase(all, "none");
  return all;
}

void FitRequest::expect_one_each(std::size_t size, const std::string& flag) const {
  if (size == 0 || size == models.size()) return;
  throw InputError(
      {flag}, fmt::format("it is needed once for each model, in their order: {} against {}", size,
                          models.size()));
}

FitInputs FitRequest::open(const std::vector<Paper>& papers, const Request& request,
                           bool has_jobs) const {
  if (models.size() != 1) {
    expect_one_each(data.size(), "--data");
    expect_one_each(accepted.size(), "--mc");
    expect_one_each(backgrounds.size(), "--background");
  }
  expect_one_each(additions.size(), "--add");
  expect_one_each(efficiencies.size(), "--efficiency");
  expect_one_each(background_shapes.size(), "--background-shape");
  expect_one_each(mc_models.size(), "--mc-model");
  if (purities.size() > 1) expect_one_each(purities.size(), "--purity");
  if (std::ranges::count(files(), "-") > 1)
    throw InputError("standard input can be read once, so only one file may be -");
  if (has_jobs || inputs.starts > 1) request.team.call_helpers(files());

  FitInputs made = inputs;
  made.seed = request.seed;
  made.catalogue = catalogue_of(papers);
  made.progress = request.progress;
  made.runner = request.team.runner;
  made.note = request.note;
  made.warn = request.warn;
  const Catalogue with_settings = catalogue_of(papers, request.assignments);
  for (std::size_t i = 0; i < models.size(); ++i) {
    const auto own = [&](const std::vector<std::string>& all) {
      if (models.size() == 1) return TableInput::chain({all.begin(), all.end()});
      return all.empty() ? TableInput() : TableInput(all[i]);
    };
    made.samples.push_back({.model = open_model_file(models[i], with_settings),
                            .data = own(data),
                            .mc = own(accepted),
                            .background = own(backgrounds),
                            .add = additions.empty() ? "" : additions[i],
                            .efficiency = own(efficiencies),
                            .background_shape = own(background_shapes),
                            .mc_model = mc_models.empty() ? "" : mc_models[i]});
    if (!purities.empty()) made.samples[i].purity = purities[purities.size() == 1 ? 0 : i];
  }
  return made;
}

}  // namespace recharm::cli
