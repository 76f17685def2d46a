/// \file
/// Systematic errors as the papers make them: the fit is repeated with one thing changed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/studies/quantities.h"

namespace recharm {

/// Changes files or samples. The models are then built again from the files.
using Change = std::function<void(std::vector<Source>&)>;

/// Gives a fixed parameter, the `radius` of all resonances, or the `purity` the value `moved(old)`,
/// in every sample that has it. `NAME@2` is in the second sample alone.
/// \param moved also gets the parameter's unit
Change changed_number(std::string name,
                      std::function<double(double old, std::string_view unit)> moved);

/// One row of the table. Its entry is the largest shift among its changes.
struct Variation {
  std::string name;
  Location location;
  std::vector<Change> changes;
  /// Whether an amplitude that it adds may be compatible with zero, and so have no phase.
  bool adds_insignificant = false;
};

/// The manual's page on studies has the keys of the file. Those that it names are found beside it,
/// and are read when their variation is made.
/// \throws InputError with file, line and cause
std::vector<Variation> read_variations(const std::string& path, const Catalogue& catalogue = {});

struct Refit {
  Likelihood likelihood;
  Minimum minimum;
  Quantities quantities;
  /// How far above the minimum the start from the nominal one has ended, if that was elsewhere.
  std::optional<double> nominal_start_above;
};

/// The fit after a change. It uses the nominal points, and starts at the nominal minimum. A model
/// that was replaced also starts at its own values.
/// \throws InputError from the change, or for a model that it has made impossible
Refit refit(std::vector<Source> sources, const Change& change, Refit& nominal, Errors errors,
            const StartOptions& starts = {});

struct SystematicRow {
  std::string name;
  /// For each quantity, with its sign. Nothing if the varied fit lacks it or has failed.
  /// Couplings are compared as in_conventions_of() gives them.
  std::vector<std::optional<double>> shifts;
  std::vector<std::string> failures;  ///< Each problem of its fits.
  std::vector<std::string> warnings;
};

/// What the shifts of a report are measured in.
enum class ShiftUnit : std::uint8_t { absolute, percent, stat };

struct SystematicsOptions {
  FitInputs inputs;
  std::vector<Variation> variations;
  ShiftUnit unit = ShiftUnit::absolute;
};

struct Systematics {
  std::vector<Fitted> nominal;     ///< In the order of Quantities.
  std::vector<std::string> units;  ///< Of the unknowns, which come first.
  std::vector<Problem> problems;   ///< Of the nominal fit.
  std::vector<SystematicRow> rows;
  /// The quadrature sums. A problem of any fit leaves none.
  std::vector<std::optional<double>> totals;
  std::vector<std::string> warnings;  ///< With each problem, and all that the rows say.
  std::optional<Goodness> goodness;   ///< Of the nominal fit, in the sample that fits worst.
  ShiftUnit unit = ShiftUnit::absolute;
  bool is_what_if = false;

  bool has_failed() const;
};

/// The changes are fitted at the same time, by FitInputs::runner.
/// \throws InputError as open_sources() does, and with the place of a variation that cannot be made,
///   before any fit
Systematics systematics(const SystematicsOptions& options);

}  // namespace recharm
