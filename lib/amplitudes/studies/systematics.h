/// \file
/// Systematic errors as the papers make them: the fit is repeated with one thing changed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/files/model_file.h"
#include "lib/amplitudes/studies/quantities.h"

namespace recharm {

/// A sample with the file that its model comes from, which has magnitudes.
struct Source {
  ModelFile file;
  Sample sample;
  /// Whether a variation has replaced the model, whose own values are then worth a start.
  bool is_replaced = false;

  /// How each kind of event file is read, also one that a variation names.
  struct Reading {
    EventFileOptions data;
    EventFileOptions accepted;
    EventFileOptions background;
  };
  Reading reading;

  // Each gives the sample the events of a file, or throws as read_events() does.
  void read_data(const std::string& path);
  void read_accepted(const std::string& path);
  void read_background(const std::string& path);
};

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

struct Systematics {
  std::vector<Fitted> nominal;
  std::vector<std::string> units;
  std::size_t unknown_count = 0;
  std::vector<Problem> problems;  ///< Of the nominal fit.
  std::vector<SystematicRow> rows;
  /// The quadrature sums. A problem of any fit leaves none.
  std::vector<std::optional<double>> totals;
  std::vector<std::string> warnings;
  std::optional<Goodness> goodness;  ///< Of the nominal fit, in the sample that fits worst.

  bool has_failed() const;
};

/// The changes are fitted at the same time, by the runner of `starts`.
/// \throws InputError with the place of a variation that cannot be made, before any fit
Systematics systematics(const std::vector<Source>& sources,
                        const std::vector<Variation>& variations,
                        const NormalisationOptions& normalisation = {},
                        const StartOptions& starts = {});

}  // namespace recharm
