/// \file
/// What a fit and each study is given, and how that is opened.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/likelihood/event_reading.h"
#include "lib/amplitudes/likelihood/starts.h"
#include "lib/base/io/fingerprint.h"

namespace recharm {

/// One decay mode. If a fit wrote its model file, what that fit's sample had is used or demanded.
/// The path `none` then says that there is no `mc`, no `background`, and so on.
struct SampleInput {
  ModelFile model;
  TableInput data;
  TableInput mc;          ///< Phase space after the selection, for the efficiency.
  TableInput background;  ///< Events to subtract: scaled by the purity, or else by their weights.
  std::optional<Estimate> purity;  ///< The share of signal in the data.
  std::string add;                 ///< A file of further amplitudes.
  TableInput efficiency;           ///< A histogram over the Dalitz plot, in place of `mc`.
  TableInput background_shape;     ///< Another, of the background as it is seen.
  std::string mc_model;  ///< The model that the events of `mc` were made with, if not phase space.

  /// By their roles, in the order in which they are read.
  std::vector<std::pair<std::string, TableInput>> tables() const {
    return {{"data", data}, {"mc", mc}, {"background", background}};
  }
};

struct FitInputs {
  using Listener = std::function<void(const std::string&)>;

  std::vector<SampleInput> samples;  ///< They are fitted together.
  EventReading reading;
  /// In order. Each goes to the models that have its parameter.
  std::vector<ParameterRule> rules;
  /// Each as `VARIABLE=LOW:HIGH`, or `VARIABLE@2=LOW:HIGH` for the second sample alone. `none` sets
  /// those of a stored fit aside.
  std::vector<std::string> veto;
  std::size_t starts = 0;               ///< As StartOptions::count.
  std::optional<std::uint64_t> points;  ///< As NormalisationOptions::points.
  std::uint64_t seed = 1;
  Catalogue catalogue;  ///< For the entries and models that additions and variations name.

  Progress progress;
  JobRunner* runner = nullptr;  ///< As StartOptions::runner.
  /// Hears what is taken from an earlier run, and what is found from an event file.
  Listener note = [](const std::string& /*note*/) {};
  /// Hears the warnings that are known before the long work. The result has them too.
  Listener warn = [](const std::string& /*warning*/) {};

  StartOptions start_options() const { return {starts, seed, progress, runner}; }
  NormalisationOptions normalisation() const { return {points, seed}; }
  bool is_what_if() const { return !samples.empty() && samples.front().model.is_what_if; }
};

/// A sample with the file that its model is built from, which has magnitudes.
struct Source {
  struct NamedModel {
    std::string name;
    Model model;
  };

  ModelFile file;
  Sample sample;
  /// How the tables `data`, `mc` and `background` are read, also one that a variation names.
  std::map<std::string, EventFileOptions> reading;
  /// Whether a variation has replaced the model, whose own values are then worth a start.
  bool is_replaced = false;
  std::optional<NamedModel> mc_model;  ///< It also holds for the `mc` of a variation.

  /// Gives the sample the events of a table in one of those roles.
  /// \throws InputError as read_events() does
  void read(const std::string& role, const TableInput& table);
  /// \throws InputError as read_dalitz_histogram() does
  void read_shape(HistogramUse use, const TableInput& table);
  /// Gives the file the particles, amplitudes and groups of another. The model is not built again.
  /// \throws InputError as with_additions() does
  void add_from(const std::string& path, const Catalogue& catalogue);
};

/// A fit takes even a failed fit as its start. Toys need no data. Variations may bring more tables.
enum class SourceUse : std::uint8_t { fit, study, toys, variations };

/// The models with their rules applied, and their events.
/// \throws InputError with the place and the cause, for any input that is not valid
std::vector<Source> open_sources(const FitInputs& inputs, SourceUse use = SourceUse::fit);

/// Those of their models, each once.
std::vector<std::string> warnings_of(const std::vector<Source>& sources);

/// The traits `model`, `rules`, `mc`, `purity` and `vetoes`, and `data` and `background` if there
/// are any. Each has a word for each source.
Fingerprint fingerprint_of(const std::vector<Source>& sources);

}  // namespace recharm
