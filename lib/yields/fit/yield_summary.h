/// \file
/// What follows from a yield fit: its projections, and its events in a window.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "lib/base/numerics/estimate.h"
#include "lib/yields/fit/yield_fit.h"

namespace recharm::tagging {

/// The data and the fit in equal bins of one axis, summed over the other.
struct Projection {
  Axis axis;
  std::vector<Estimate> data;
  /// The signed root of each bin's Poisson deviance, which suits few events too.
  /// For n events where μ are expected, the deviance is \f$2[\mu - n + n\ln(n/\mu)]\f$.
  std::vector<double> pulls;
  /// For each component, events per bin at several equal steps to a bin.
  std::vector<Vector> curves;
};

Projection project(Mixture& mixture, const Sample& sample, const YieldFit& fit, std::size_t axis,
                   std::size_t bins);

struct WindowYield {
  double value = 0;
  std::optional<double> error;  ///< None if the fit has a problem, or nothing in it is free.
  double template_error = 0;    ///< The part of it that comes from the templates.
};

/// The events of each component in `window`, with errors from all the parameters.
/// For a yield with the gradient g, the variance is \f$g^T V g\f$, where V is the fit's covariance.
/// The templates move both the yields and their shares in the window.
std::vector<WindowYield> yields_in(Mixture& mixture, const YieldFit& fit, const Cell& window);

}  // namespace recharm::tagging
