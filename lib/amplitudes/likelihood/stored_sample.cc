// What a stored fit remembers of its sample.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "lib/amplitudes/files/fit_sections.h"
#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/likelihood/stored_fit.h"
#include "lib/amplitudes/model/cuts.h"
#include "lib/base/columns/weight_column.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

std::string stored_purity(const StoredSample& stored) {
  return exact_text({stored.purity, stored.purity_error});
}

std::set<std::string> texts_of(const std::vector<Cut>& vetoes) {
  std::set<std::string> texts;
  for (const Cut& veto : vetoes) texts.insert(veto_text(veto));
  return texts;
}

double probe_of_data(const Sample& sample) {
  const auto energies = sample.data->events.momenta[0];
  return std::accumulate(energies.begin(), energies.end(), 0.0);
}

}  // namespace

StoredSample stored_form_of(const Source& source) {
  const Sample& sample = source.sample;
  StoredSample stored{.probe = probe_of_data(sample),
                      .purity = sample.purity,
                      .purity_error = sample.purity_error,
                      .vetoes = sample.vetoes};
  const std::map<std::string, SharedStream> streams{
      {"data", sample.data}, {"mc", sample.accepted}, {"background", sample.background}};
  for (const auto& [role, events] : streams) {
    if (!events) continue;
    stored.files[role] = events->file;
    const std::string column = weight_column(source.reading.at(role), events->batch(0));
    if (column != no_weight) stored.weights[role] = column;
  }
  if (sample.shapes.efficiency) stored.files["efficiency"] = sample.shapes.efficiency->file;
  if (sample.shapes.background) stored.files["background_shape"] = sample.shapes.background->file;
  if (source.mc_model) stored.files["mc_model"] = source.mc_model->name;
  return stored;
}

void take_stored_sample(const FitInputs& inputs, const SampleInput& input, Source& source) {
  const std::optional<StoredResult>& result = source.file.result;
  if (!result || !result->sample) return;
  const StoredSample& stored = *result->sample;
  if (stored.files.contains("background") && input.background.empty()) {
    throw InputError(
        result->location,
        fmt::format("this fit had the events of {} subtracted: give them as {}, or give {}",
                    stored.files.at("background"), option("background"),
                    option("background", "none")));
  }

  std::vector<std::string> taken;
  Sample& sample = source.sample;
  const bool takes_purity = !input.purity && stored.purity < 1;
  if (takes_purity) {
    sample.purity = stored.purity;
    sample.purity_error = stored.purity_error;
    taken.push_back(option("purity", "'" + stored_purity(stored) + "'"));
  }
  const std::set<std::string> given = texts_of(sample.vetoes);
  for (const Cut& veto : stored.vetoes) {
    if (std::ranges::count(inputs.veto, "none") > 0 || given.contains(veto_text(veto))) continue;
    at(result->location, [&] { allowed_range(sample.model, veto); });
    sample.vetoes.push_back(veto);
    taken.push_back(option("veto", veto_text(veto)));
  }
  if (takes_purity && texts_of(sample.vetoes) != texts_of(stored.vetoes)) {
    throw InputError(
        result->location,
        fmt::format(
            "this fit had the purity {}, but with other vetoes: give the {} outside the new ones",
            stored_purity(stored), option("purity")));
  }
  for (const auto& [role, table] : input.tables()) {
    const auto column = stored.weights.find(role);
    EventFileOptions& options = source.reading[role];
    if (column == stored.weights.end() || !has_events(table) || options.chooses_weight()) continue;
    // Other Monte Carlo events may well need no weights, and the usual column is found anyway.
    if (column->second == "weight" && role == "mc") continue;
    options.weight = column->second;
    taken.push_back(option("weight", column->second + "@" + role));
  }
  if (input.data.empty() && stored.weights.contains("data")) {
    sample.model.warnings.push_back(to_string(result->location) +
                                    ": the data of this fit had weights, and simulated ones have "
                                    "none, so their errors are smaller");
  }
  if (!taken.empty())
    inputs.note(fmt::format("as in the fit that wrote {}: {}", input.model.name, join(taken, " ")));
}

void check_stored_sample(const SampleInput& input, Source& source) {
  const std::optional<StoredResult>& result = source.file.result;
  if (!result || !result->sample || !source.sample.data) return;
  const StoredSample& stored = *result->sample;
  const bool is_same = std::abs(probe_of_data(source.sample) - stored.probe) < 1e-9 * stored.probe;
  if (!is_same && stored.purity < 1 && !input.purity) {
    throw InputError(result->location,
                     fmt::format("this fit had the purity {}, but {} holds other events than its "
                                 "data: give their {}, which may be 1",
                                 stored_purity(stored), input.data.name(), option("purity")));
  }
  const auto demand = [&](const char* role, bool is_settled, const char* what,
                          const char* otherwise) {
    if (is_settled || !stored.files.contains(role)) return;
    const std::string had = fmt::format("this fit had {} {}", what, stored.files.at(role));
    if (is_same) {
      throw InputError(result->location, fmt::format("{}: give it as {}, or give {}", had,
                                                     option(role), option(role, "none")));
    }
    source.sample.model.warnings.push_back(fmt::format(
        "{}: {}, but without {} {}", to_string(result->location), had, option(role), otherwise));
  };
  for (const char* role : {"mc", "efficiency"}) {
    demand(role, !input.mc.empty() || !input.efficiency.empty(), "the efficiency of",
           "it is taken as even");
  }
  demand("background_shape",
         !input.background_shape.empty() || source.sample.background || source.sample.purity == 1,
         "the background of", "it has no such shape");
  demand("mc_model", !input.mc_model.empty() || !source.sample.accepted,
         "Monte Carlo events of the model", "they are taken as phase space");
}

}  // namespace recharm
