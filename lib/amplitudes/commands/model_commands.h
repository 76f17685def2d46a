/// \file
/// What the commands on a model compute. Each takes what open_model_file() or parse_model_file()
/// gives, and throws what load_model() does. That function is itself the command `model`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/files/model_file.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/amplitudes/model/values.h"
#include "lib/amplitudes/semileptonic/observables.h"

namespace recharm {

/// What each of these results has.
struct ModelResult {
  Model model;
  std::vector<std::string> warnings = model.warnings;
};

struct EvaluateOptions {
  TableInput events;
  EventFileOptions columns;
};

struct EvaluateResult : ModelResult {
  Events events;
  ModelValues values;
};

/// Each amplitude and the intensity at each event.
/// \throws what read_events() and ModelValues do
EvaluateResult evaluate(const ModelFile& file, const EvaluateOptions& options);

struct VariablesOptions {
  TableInput events;
  EventFileOptions columns;
  Window window;  ///< `mass` and `q2`, for a semileptonic model.
};

struct VariablesResult : ModelResult {
  Events events;   ///< Those within the window.
  Columns values;  ///< A column for each of Model::variables.
};

/// The masses and angles of each event.
/// \throws what read_events() and physical_window() do
VariablesResult variables(const ModelFile& file, const VariablesOptions& options);

struct ImportResult : ModelResult {
  std::string output;
  std::string text;  ///< Of the model file.
};

/// Writes the model of an option file of AmpGen as a model file.
/// \param output must not exist yet. If it is empty, only `text` is filled.
/// \throws what read_opt_file() and write_new_file() do
ImportResult import_model(const std::string& source, const std::string& output);

// Those below also throw what refuse_failed_fit() does.

struct FractionsResult : ModelResult, Fractions {};

/// The fit fractions and the interference, with the errors of a fit that the file stores.
FractionsResult fractions(const ModelFile& file, const IntegrationOptions& options = {});

struct ObservablesOptions {
  Window window;
  IntegrationOptions integration;
};

struct ObservablesResult : ModelResult, Observables {
  /// The same with the errors of a fit that the file stores.
  std::optional<Observables> of_fit;
};

/// The rates, polarisations and angular moments of a semileptonic model.
ObservablesResult observables(const ModelFile& file, const ObservablesOptions& options = {});

struct SpectrumOptions {
  std::string variable;
  std::size_t bins = 20;
  Window window;  ///< For a semileptonic model. The bins cover what it leaves of the variable.
  IntegrationOptions integration;
};

struct SpectrumResult : ModelResult, Spectrum {};

SpectrumResult spectrum(const ModelFile& file, const SpectrumOptions& options);

struct GenerationResult : ModelResult, Generated {
  GenerationOptions options;
  std::string output;  ///< For the report: where the caller has put the events, if anywhere.
};

/// The file needs no amplitude if the events are `flat`.
GenerationResult generate(const ModelFile& file, const GenerationOptions& options);

}  // namespace recharm
