/// \file
/// The least-squares fit of any model to measurements.
#pragma once

#include <functional>
#include <vector>

#include "lib/base/minimise/minimise.h"

namespace recharm {

/// The data of a \f$\chi^2\f$ fit. Messages count its points from 1.
struct Measurements {
  Vector values;
  Vector errors;
  Matrix correlations;  ///< Empty if the points are independent.
};

/// From the unknowns, in the order given, to one prediction per data point. It is not called beyond
/// their bounds. Outside its domain it returns NaN, and the fit steps back.
using Prediction = std::function<Vector(const Vector&)>;

struct ChiSquareOptions {
  int max_iterations = 10000;
  /// The relative rounding error of a prediction. Raise it for a model that integrates numerically.
  double model_precision = 1e-15;
};

/// Its `value` is \f$\chi^2/2\f$. Its covariance is \f$(J^T V^{-1} J)^{-1}\f$ with
/// \f$J = \partial f/\partial\theta\f$, not scaled by \f$\chi^2/ndf\f$.
struct ChiSquareFit : Minimum {
  double chi2 = 0;
  int ndf = 0;  ///< The data points, less the unknowns that are not fixed.
};

/// Minimises \f$\chi^2 = (f(\theta) - y)^T V^{-1} (f(\theta) - y)\f$ by Ceres's Levenberg-Marquardt
/// method. Derivatives are numerical, with steps that adapt to the model, so unknowns may have any
/// magnitude and may start at 0. If the first descent fails, a more cautious one is tried.
///
/// The end point is judged as that of minimise(), and a fit that goes wrong is returned with its
/// problems. The model must also be linear over a hundredth of an error. With no failure() the
/// result is a local minimum; a lower one may exist.
///
/// An exception from `model` reaches the caller. The first call silences glog, Ceres's logger, for
/// the whole process.
///
/// \throws InputError as minimise() does, or if there is no unknown, a name is repeated, a start is
///   not finite, an option is not positive, or the model returns the wrong number of predictions;
///   and unless the data are finite, their errors positive and their correlations positive definite
/// \throws NumericalError if a prediction is not finite at the start
ChiSquareFit fit_chi_square(const std::vector<Unknown>& unknowns, const Measurements& data,
                            const Prediction& model, const ChiSquareOptions& options = {});

}  // namespace recharm
