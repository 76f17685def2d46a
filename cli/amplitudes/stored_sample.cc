#include "cli/amplitudes/stored_sample.h"

#include <set>

#include <fmt/core.h>

#include "lib/amplitudes/files/fit_sections.h"
#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/likelihood/stored_fit.h"
#include "lib/amplitudes/model/cuts.h"
#include "lib/base/columns/weight_column.h"
#include "lib/base/io/text.h"

namespace recharm::cli {
namespace {

std::string stored_purity(const StoredSample& stored) {
  return exact_text({stored.purity, stored.purity_error});
}

std::set<std::string> texts_of(const std::vector<Cut>& vetoes) {
  std::set<std::string> texts;
  for (const Cut& veto : vetoes) texts.insert(veto_text(veto));
  return texts;
}

}  // namespace

void take_stored_sample(const Request& request, const FitRequest& fit, std::size_t index,
                        Source& source) {
  const std::optional<StoredResult>& result = source.file.result;
  if (!result || !result->sample) return;
  const StoredSample& stored = *result->sample;
  if (stored.files.contains("background") && fit.backgrounds.empty()) {
    throw InputError(result->location,
                     fmt::format("this fit had the events of {} subtracted: give them as "
                                 "--background, or give --background none",
                                 stored.files.at("background")));
  }

  std::vector<std::string> taken;
  Sample& sample = source.sample;
  if (fit.purities.empty() && stored.purity < 1) {
    sample.purity = stored.purity;
    sample.purity_error = stored.purity_error;
    taken.push_back("--purity '" + stored_purity(stored) + "'");
  }
  const std::set<std::string> given = texts_of(sample.vetoes);
  for (const Cut& veto : stored.vetoes) {
    if (fit.drops_vetoes() || given.contains(veto_text(veto))) continue;
    at(result->location, [&] { allowed_range(sample.model, veto); });
    sample.vetoes.push_back(veto);
    taken.push_back("--veto " + veto_text(veto));
  }
  if (fit.purities.empty() && stored.purity < 1 &&
      texts_of(sample.vetoes) != texts_of(stored.vetoes)) {
    throw InputError(
        result->location,
        fmt::format("this fit had the purity {}, but with other vetoes: give the --purity "
                    "outside the new ones",
                    stored_purity(stored)));
  }
  const auto take_weights = [&](const char* role, const std::vector<std::string>& paths,
                                EventFileOptions& options) {
    const auto column = stored.weights.find(role);
    if (column == stored.weights.end() || !names_file(paths, index) || options.chooses_weight())
      return;
    // Other Monte Carlo events may well need no weights, and the usual column is found anyway.
    if (column->second == "weight" && &paths == &fit.accepted) return;
    options.weight = column->second;
    taken.push_back(fmt::format("--weight {}@{}", column->second, role));
  };
  take_weights("data", fit.data, source.reading.data);
  take_weights("mc", fit.accepted, source.reading.accepted);
  take_weights("background", fit.backgrounds, source.reading.background);
  if (fit.data.empty() && stored.weights.contains("data")) {
    request.warn(fmt::format(
        "{}: the data of this fit had weights, and simulated ones have none, so their errors are "
        "smaller",
        to_string(result->location)));
  }
  if (!taken.empty())
    request.note(
        fmt::format("as in the fit that wrote {}: {}", fit.models[index], join(taken, " ")));
}

void check_stored_sample(const Request& request, const FitRequest& fit, std::size_t index,
                         const Source& source) {
  const std::optional<StoredResult>& result = source.file.result;
  if (!result || !result->sample || !source.sample.data) return;
  const StoredSample& stored = *result->sample;
  const bool is_same = is_data_of(stored, source.sample.data->events);
  if (!is_same && stored.purity < 1 && fit.purities.empty()) {
    throw InputError(result->location,
                     fmt::format("this fit had the purity {}, but {} holds other events than its "
                                 "data: give their --purity, which may be 1",
                                 stored_purity(stored), fit.data[index]));
  }
  if (!stored.files.contains("mc") || !fit.accepted.empty()) return;
  const std::string had = "this fit had the efficiency of " + stored.files.at("mc");
  if (is_same) throw InputError(result->location, had + ": give it as --mc, or give --mc none");
  request.warn(fmt::format("{}: {}, but without --mc it is taken as even",
                           to_string(result->location), had));
}

void store_weights(const Source& source, StoredSample& stored) {
  const auto store = [&](const char* role, const SharedStream& events,
                         const EventFileOptions& options) {
    if (!events) return;
    const std::string column = weight_column(options, events->batch(0));
    if (column != no_weight) stored.weights[role] = column;
  };
  store("data", source.sample.data, source.reading.data);
  store("mc", source.sample.accepted, source.reading.accepted);
  store("background", source.sample.background, source.reading.background);
}

}  // namespace recharm::cli
