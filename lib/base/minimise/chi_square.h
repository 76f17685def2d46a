/// \file
/// The least-squares fit of any model to measurements.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lib/base/minimise/measurements.h"

namespace recharm {

struct FitParameter {
  std::string name;
  double start = 0;
};

/// From the parameters, in the order given, to one prediction per data point. Outside its domain a
/// model returns NaN, and the fit steps back; an exception ends the fit.
using FitModel = std::function<std::vector<double>(const std::vector<double>&)>;

struct FitOptions {
  int max_iterations = 10000;
  /// The largest distance from the minimum that is accepted, in standard deviations. Where
  /// \f$\chi^2 < 1\f$ it shrinks by \f$\sqrt{\chi^2}\f$, so generous errors do not loosen it.
  double distance_tolerance = 1e-4;
  /// The relative rounding error of a prediction. Raise it for a model that integrates numerically.
  double model_precision = 1e-15;
};

struct FitResult {
  std::vector<double> values;  ///< In the order of the parameters.
  std::vector<double> errors;
  /// \f$(J^T V^{-1} J)^{-1}\f$ with \f$J = \partial f/\partial\theta\f$, not scaled by
  /// \f$\chi^2/ndf\f$.
  std::vector<std::vector<double>> covariance;
  double chi2 = 0;
  int ndf = 0;
};

/// Minimises \f$\chi^2 = (f(\theta) - y)^T V^{-1} (f(\theta) - y)\f$ by Ceres's Levenberg-Marquardt
/// method. Derivatives are numerical, with steps that adapt to the model, so parameters may have
/// any magnitude and may start at 0. If the first descent fails, a more cautious one is tried.
///
/// The end point is returned only if the data determine every parameter, the estimated distance to
/// the minimum is within the tolerance, the model is linear over a hundredth of an error, and
/// \f$\chi^2\f$ rises in every direction tried. That makes it a local minimum; a lower one may
/// exist.
///
/// An exception from `model` reaches the caller. The first call silences glog, Ceres's logger, for
/// the whole process.
///
/// \throws InputError if there is no parameter, a name is repeated, a start is not finite, an
///   option is not positive, or the model returns the wrong number of predictions
/// \throws NumericalError if a prediction is not finite at the start, or the fit does not converge.
///   Parameters that the data leave open, alone or in combination, are named.
FitResult fit_chi_square(const std::vector<FitParameter>& parameters, const Measurements& data,
                         const FitModel& model, const FitOptions& options = {});

}  // namespace recharm
