/// \file
/// Means and spectra of any model, weighted with its rate, with no efficiency. Each error is that
/// of the integration on PointSets.
#pragma once

#include <string>
#include <vector>

#include "lib/kinematics/events.h"
#include "lib/model/model.h"
#include "lib/model/point_sets.h"
#include "lib/numerics/estimate.h"

namespace recharm {

/// Keeps the events at which a variable of the model lies in a range.
struct Cut {
  std::string variable;
  Interval range;
};

/// The part of the cut's range that the variable can take.
/// \throws InputError that names the cut, for an unknown variable or a range with no phase space
Interval allowed_range(const Model& model, const Cut& cut);

/// Cuts, made ready for many batches of events.
class EventFilter {
 public:
  /// Keeps what lies in every range.
  /// \throws InputError for an unknown variable
  static EventFilter within(const Model& model, const std::vector<Cut>& cuts) {
    return {model, cuts, true};
  }
  /// Keeps what lies in none.
  /// \throws InputError as allowed_range() does
  static EventFilter outside(const Model& model, const std::vector<Cut>& vetoes);

  std::vector<std::size_t> rows_of(const Events& events) const;

 private:
  EventFilter(const Model& model, std::vector<Cut> cuts, bool keeps_inside);

  std::vector<Cut> cuts_;
  bool keeps_inside_;
  Program variables_;
};

/// The events that pass the cuts, with their weights and all else that they carry.
/// \throws InputError for an unknown variable
Events within_cuts(const Model& model, Events events, const std::vector<Cut>& cuts);

/// The events that lie in none of the ranges.
/// \throws InputError as allowed_range() does
Events outside_vetoes(const Model& model, Events events, const std::vector<Cut>& vetoes);

/// The mean of each formula f within the cuts, \f$\int f\,I\,d\Phi/\int I\,d\Phi\f$, where I is
/// Model::intensity().
/// \throws InputError as allowed_range() does, or if the cuts leave too little rate for the points
/// \throws NumericalError if the rate is not finite
std::vector<Estimate> averages(const Model& model, const std::vector<Real>& formulas,
                               const std::vector<Cut>& cuts = {},
                               const IntegrationOptions& options = {});

/// For equal bins, the share of the rate within the cuts that falls into each.
struct Spectrum {
  Variable variable;  ///< Its range is that of the bins.
  std::vector<Estimate> total;
  std::vector<std::vector<Estimate>> amplitudes;  ///< Each alone, with its coupling.

  std::vector<double> edges() const;
};

/// The bins cover the variable's range, or what the cuts leave of it.
/// \throws InputError for no bin, and as averages() does
/// \throws NumericalError if the rate is not finite
Spectrum spectrum(const Model& model, const std::string& variable, std::size_t bins,
                  const std::vector<Cut>& cuts = {}, const IntegrationOptions& options = {});

}  // namespace recharm
