/// \file
/// The covariance of a fit, by what causes it.
///
/// Whatever moves the gradient by δg moves the minimum by \f$-H^{-1}\delta g\f$, where H is the
/// Hessian. So each cause adds \f$H^{-1} C H^{-1}\f$, with the variance C that it gives the gradient.
#pragma once

#include <vector>

#include "lib/amplitudes/likelihood/likelihood.h"

namespace recharm {

struct CovarianceParts {
  Matrix data;         ///< With what is subtracted, and with the constraints.
  Matrix monte_carlo;  ///< The accepted events, or the integration points.
  Matrix purity;
  /// For each sample, how the minimum moves as its purity rises by its error.
  std::vector<Vector> purity_shifts;

  Matrix without_purity() const;
  Matrix whole() const;
};

/// \param minimum with the inverse of the Hessian as its covariance
CovarianceParts covariance_parts(Likelihood& likelihood, const Minimum& minimum);

}  // namespace recharm
