/// \file
/// The data beside the fitted model, in bins.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/likelihood.h"

namespace recharm {

/// What papers plot: the masses of two or more hadrons, and for a semileptonic decay q² and its
/// angles. Each is renamed for a reader, as `m(K- pi+)`.
std::vector<Variable> plotted_variables(const Model& model);

/// Events in equal bins of one variable. Expectations add up to the weight of the data.
struct FitProjection {
  Variable variable;  ///< Its range is that of the data.
  std::vector<Estimate> data;
  std::vector<double> total;
  std::vector<double> background;               ///< Empty if there is none.
  std::vector<std::vector<double>> amplitudes;  ///< Each alone, with its coupling.
  /// Data less total in standard deviations, by the Poisson deviance unless the events have
  /// weights. NaN where nothing is expected.
  std::vector<double> pulls;
};

std::vector<FitProjection> projections(Likelihood& likelihood, std::size_t sample,
                                       const Vector& point, std::size_t bins);

}  // namespace recharm
