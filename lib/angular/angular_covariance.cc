// The errors of a binned fit of an AngularDistribution.
#include <algorithm>

#include <Eigen/LU>

#include "lib/angular/angular_fit.h"
#include "lib/base/io/error.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/difference.h"

namespace recharm {
namespace {

using Eigen::Matrix3d;
using Eigen::Vector3d;

constexpr const char* no_errors = "the data leave the errors of the angular fit undetermined";

// Poisson variances must be positive, which a shape outside the physical range does not ensure.
AngularDistribution made_physical(const AngularDistribution& shape) {
  const double plus = std::max(shape.plus_fraction, 0.0);
  const double minus = std::max(shape.minus_fraction, 0.0);
  const double total = plus + minus + std::max(shape.longitudinal_fraction(), 0.0);
  return {std::clamp(shape.asymmetry, -1.0, 1.0), plus / total, minus / total};
}

// Of each bin's expectation, by A'_ud, F+ and F-. All three are of order 1, so one step suits.
MatrixXd gradients(const AngularMode& mode, const AngularDistribution& shape, double signal) {
  Matrix slopes;
  for (const auto parameter : {&AngularDistribution::asymmetry, &AngularDistribution::plus_fraction,
                               &AngularDistribution::minus_fraction}) {
    const auto expected_at = [&](double value) {
      AngularDistribution moved = shape;
      moved.*parameter = value;
      Vector counts = mode.expected(moved, signal);
      if (counts.empty()) throw NumericalError(no_errors);
      return counts;
    };
    slopes.push_back(central_difference(expected_at, shape.*parameter, 1e-5));
  }
  return to_eigen(slopes);
}

Matrix3d covariance_of_fractions(const std::vector<AngularMode>& modes,
                                 const AngularDistribution& fitted,
                                 const std::vector<double>& signals) {
  Matrix3d information = Matrix3d::Zero();
  Matrix3d from_totals = Matrix3d::Zero();
  for (std::size_t m = 0; m < modes.size(); ++m) {
    const AngularMode& mode = modes[m];
    const double signal = signals.empty() ? mode.excess() : signals[m];
    const Eigen::Matrix3Xd slopes = gradients(mode, fitted, signal);
    const std::vector<double> shares = mode.signal_shares(fitted);
    const std::vector<double> variances = mode.expected(made_physical(fitted), signal);
    double on_signal = 0;
    Vector3d per_event = Vector3d::Zero();
    for (Eigen::Index i = 0; i < slopes.cols(); ++i) {
      if (mode.bins()[i].is_blind()) continue;
      const Vector3d score = slopes.col(i) / variances[i];
      information += score * slopes.col(i).transpose();
      per_event += score * shares[i];
      on_signal += shares[i] * shares[i] / variances[i];
    }
    if (signals.empty()) {
      from_totals += mode.total_data() * per_event * per_event.transpose();
    } else {
      information -= per_event * per_event.transpose() / on_signal;
    }
  }
  const Matrix3d inverse = information.inverse();
  return inverse + inverse * from_totals * inverse;
}

}  // namespace

AngularCovariance angular_covariance(const std::vector<AngularMode>& modes,
                                     const AngularDistribution& fitted,
                                     const std::vector<double>& signals) {
  const double f_l = fitted.longitudinal_fraction();
  const double d_plus = fitted.plus_fraction / f_l;
  const double d_minus = fitted.minus_fraction / f_l;
  const Eigen::Matrix<double, 4, 3> jacobian{{1, 0, 0},
                                             {0, (1 + d_plus) / f_l, d_plus / f_l},
                                             {0, d_minus / f_l, (1 + d_minus) / f_l},
                                             {0, -1, -1}};
  const MatrixXd matrix = sandwiched(covariance_of_fractions(modes, fitted, signals), jacobian);
  if (!matrix.allFinite() || matrix.diagonal().minCoeff() <= 0) throw NumericalError(no_errors);
  return to_rows(matrix);
}

}  // namespace recharm
