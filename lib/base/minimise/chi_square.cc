#include "lib/base/minimise/chi_square.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/minimise/descent.h"
#include "lib/base/numerics/jobs.h"

namespace recharm {
namespace fitting {
namespace {

// A slope counts if it stands this far above the error of the derivatives behind it. The floor is
// for the rounding of their products.
constexpr double margin_over_error = 100;
constexpr double least_curvature = 1e-13;

// From the minimum, in units of Linearisation::yardstick(), so that generous errors do not loosen it.
constexpr double distance_tolerance = 1e-4;

// A fit near one point, to first order in the residuals.
class Linearisation {
 public:
  Linearisation(const Residuals& residuals, const VectorXd& point)
      : residuals_(&residuals),
        values_(residuals.at(point)),
        jacobian_(residuals.jacobian(point)),
        noise_(residuals.noise(point, jacobian_.slopes)) {
    const MatrixXd& slopes = jacobian_.slopes;
    const auto resolution = [&](const PrincipalAxis& axis) {
      const double error = axis.shares.cwiseAbs().dot(jacobian_.relative_errors);
      return std::max(least_curvature, std::pow(margin_over_error * error, 2));
    };
    const Position here{to_vector(point), chi2() / 2, to_vector(slopes.transpose() * values_)};
    std::vector<PrincipalAxis> axes = principal_axes(
        slopes.transpose() * slopes, free_unknowns(residuals.unknowns(), here, false));
    // That product has lost the last digits of a small curvature, which the slopes still hold.
    for (PrincipalAxis& axis : axes) axis.curvature = (slopes * axis.direction).squaredNorm();
    valley_ = valley_at(here, axes, residuals.unknowns(), resolution);
  }

  // Takes Gauss-Newton steps for as long as they come closer to the minimum. Ceres accepts a step
  // only if chi2 falls visibly, which rounding prevents well before the gradient vanishes.
  void polish() {
    for (int i = 0; i < 10 && valley_.flat.empty(); ++i) {
      if (valley_.distance() <= 1e-10 * yardstick()) break;
      const VectorXd point = inside(valley_.bottom());
      if (!(residuals_->chi2(point) <= chi2() + chi2_noise())) break;
      Linearisation next(*residuals_, point);
      if (!next.valley_.flat.empty() || next.valley_.distance() >= valley_.distance()) break;
      *this = std::move(next);
    }
  }

  // The Jacobian knows nothing of second derivatives, so probes stand in for them.
  Minimum minimum() const {
    Valley valley = valley_;
    if (const std::optional<PrincipalAxis> axis = falling_axis()) {
      valley.flat.insert(valley.flat.begin(), *axis);
      valley.is_saddle = true;
    }
    Minimum found =
        judge(valley, residuals_->unknowns(), distance_tolerance * yardstick() + noise_);
    for (const std::size_t j : free_unknowns(residuals_->unknowns(), valley.floor, false)) {
      if (!is_on_plateau(static_cast<Eigen::Index>(j))) continue;
      found.problems.insert(
          found.problems.begin(),
          {Trouble::flat,
           {j},
           fmt::format("the data do not determine {}: {:.6g} is on a plateau or at an edge of the "
                       "model",
                       one_line(residuals_->unknowns()[j].name), found.point[j])});
    }
    return found;
  }

 private:
  VectorXd inside(const VectorXd& point) const {
    return as_eigen(within_bounds(point, residuals_->unknowns()));
  }
  double chi2() const { return values_.squaredNorm(); }
  double chi2_noise() const { return noise_ * (2 * values_.norm() + noise_); }

  // One standard deviation, or less where the data scatter far less than their errors say.
  double yardstick() const { return std::min(1.0, values_.norm()); }

  // In standard deviations: short, but with an effect on chi2 that is well above rounding.
  double probe_length() const { return std::max(1e-2 * yardstick(), 30 * std::sqrt(chi2_noise())); }

  // There the derivative is tiny but not zero, and scaling the Hessian hides that. The error is
  // then so large that even a small part of it leaves the range of the derivative.
  bool is_on_plateau(Eigen::Index j) const {
    const VectorXd slope = jacobian_.slopes.col(j);
    const auto is_linear_over = [&](double step) {
      VectorXd point = as_eigen(valley_.floor.point);
      point[j] += step;
      return !residuals_->unknowns()[j].bounds.contains(point[j]) ||
             (residuals_->at(point) - values_ - step * slope).norm() < probe_length() / 2;
    };
    // At the very edge of the model no derivative is found, and any step shows why.
    const double step =
        slope.norm() > 0 ? probe_length() / slope.norm() : 1e-9 * valley_.floor.point[j];
    return !(is_linear_over(step) && is_linear_over(-step));
  }

  // One along which chi2 falls, alone or together with another, as at a maximum or a saddle.
  std::optional<PrincipalAxis> falling_axis() const {
    const double length = probe_length();
    const double lower = chi2() - chi2_noise() - 4 * valley_.distance() * length;
    const auto moved = [&](const VectorXd& point, double side,
                           const PrincipalAxis& axis) -> VectorXd {
      return point + side * length / std::sqrt(axis.curvature) * axis.direction;
    };
    const auto is_lower = [&](const VectorXd& point) {
      return residuals_->chi2(inside(point)) < lower;
    };
    const std::vector<PrincipalAxis>& axes = valley_.rising;
    for (std::size_t k = 0; k < axes.size(); ++k) {
      for (const double side : {1, -1}) {
        const VectorXd point = moved(as_eigen(valley_.floor.point), side, axes[k]);
        if (is_lower(point)) return axes[k];
        for (std::size_t l = 0; l < k; ++l) {
          if (is_lower(moved(point, 1, axes[l])) || is_lower(moved(point, -1, axes[l])))
            return axes[k];
        }
      }
    }
    return std::nullopt;
  }

  const Residuals* residuals_;
  VectorXd values_;
  Jacobian jacobian_;
  double noise_;
  Valley valley_;
};

VectorXd checked_start(const Residuals& residuals) {
  const Unknowns& unknowns = residuals.unknowns();
  if (unknowns.empty()) throw InputError("a fit needs at least one parameter");
  require_valid(unknowns);
  std::set<std::string> names;
  for (const Unknown& unknown : unknowns) {
    if (!names.insert(unknown.name).second)
      throw InputError(fmt::format("the parameter '{}' is given twice", unknown.name));
    if (!std::isfinite(unknown.start))
      throw InputError(fmt::format("the start of '{}' is {}", unknown.name, unknown.start));
  }
  VectorXd start = as_eigen(within_bounds(as_eigen(starts_of(unknowns)), unknowns));
  const VectorXd predictions = residuals.predictions(start);
  for (Eigen::Index i = 0; i < predictions.size(); ++i) {
    if (std::isfinite(predictions[i])) continue;
    throw NumericalError(fmt::format("the model gives {} for data point {} at the fit's start",
                                     predictions[i], i + 1));
  }
  if (!std::isfinite(residuals.chi2(start)))
    throw NumericalError("chi2 overflows at the fit's start");
  return start;
}

void require_positive(std::string_view name, double value) {
  if (std::isfinite(value) && value > 0) return;
  throw InputError(fmt::format("{} is {}; it must be positive and finite", name, value));
}

Minimum least_squares(const Residuals& residuals, VectorXd point, Damping damping,
                      const ChiSquareOptions& options) {
  const bool has_settled = settle(residuals, point, damping, options.max_iterations);
  Linearisation end(residuals, point);
  if (has_settled) end.polish();
  Minimum minimum = end.minimum();
  if (!has_settled) {
    minimum.problems = {{Trouble::not_converged, first_numbers(point.size()),
                         fmt::format("the fit did not converge: it had not settled within {} "
                                     "iterations",
                                     options.max_iterations)}};
  }
  add_open_phases(minimum, residuals.unknowns());
  return minimum;
}

}  // namespace
}  // namespace fitting

ChiSquareFit fit_chi_square(const std::vector<Unknown>& unknowns, const Measurements& data,
                            const Prediction& model, const ChiSquareOptions& options) {
  using namespace fitting;
  require_positive("max_iterations", options.max_iterations);
  require_positive("model_precision", options.model_precision);
  const Residuals residuals(unknowns, data, model, options.model_precision);
  const VectorXd start = checked_start(residuals);

  Minimum minimum = least_squares(residuals, start, Damping::by_effect, options);
  if (minimum.failure() != nullptr) {
    const Minimum second = least_squares(residuals, start, Damping::by_start, options);
    if (second.failure() == nullptr) minimum = second;
  }
  const auto ndf = std::ssize(data.values) - std::ranges::count(unknowns, false, &Unknown::fixed);
  return {minimum, 2 * minimum.value, static_cast<int>(ndf)};
}

}  // namespace recharm
