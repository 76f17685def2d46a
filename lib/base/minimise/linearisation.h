/// \file
/// The covariance of a least-squares fit, and its distance from the minimum.
#pragma once

#include <vector>

#include "lib/base/minimise/residuals.h"
#include "lib/base/minimise/vectors.h"

namespace recharm::fitting {

/// A fit near one point, to first order in the residuals.
struct Linearisation {
  Vector point;
  Vector residuals;
  std::vector<Derivative> jacobian;
  double noise = 0;  ///< See Residuals::noise().

  /// The parameters that take part in a direction in which the residuals do not change.
  /// If there are any, the members below leave those directions out.
  std::vector<std::size_t> undetermined;
  /// Independent steps of one standard deviation; their outer products add up to the covariance.
  Matrix axes;
  Vector step_to_minimum;  ///< The Gauss-Newton step.
  double distance = 0;     ///< Its length in standard deviations.

  double chi2() const { return dot(residuals, residuals); }
  Matrix covariance() const;
};

/// By a singular value decomposition of the Jacobian with its columns scaled to length 1, so that
/// the rank does not depend on the units of the parameters.
/// \throws NumericalError if the decomposition fails
Linearisation linearise(const Residuals& residuals, const Vector& point);

}  // namespace recharm::fitting
