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

// A fit near one point, to first order in the residuals.
class Linearisation {
 public:
  Linearisation(const Residuals& residuals, const Vector& point)
      : residuals_(&residuals), values_(residuals.at(point)), jacobian_(residuals.jacobian(point)) {
    const Matrix& slopes = jacobian_.slopes;
    noise_ = residuals.noise(point, slopes);
    Matrix hessian;
    for (const Vector& slope : slopes) hessian.push_back(product(slopes, slope));
    const auto resolution = [&](Axis axis) {
      for (double& share : axis.shares) share = std::abs(share);
      const double error = dot(axis.shares, jacobian_.relative_errors);
      return std::max(least_curvature, std::pow(margin_over_error * error, 2));
    };
    valley_ = valley_at({point, chi2() / 2, product(slopes, values_)}, hessian,
                        residuals.unknowns(), resolution);
  }

  // Takes Gauss-Newton steps for as long as they come closer to the minimum. Ceres accepts a step
  // only if chi2 falls visibly, which rounding prevents well before the gradient vanishes.
  void polish() {
    for (int i = 0; i < 10 && valley_.flat.empty(); ++i) {
      if (valley_.distance() <= 1e-10 * yardstick()) break;
      const Vector point = within_bounds(valley_.bottom(), residuals_->unknowns());
      if (!(residuals_->chi2(point) <= chi2() + chi2_noise())) break;
      Linearisation next(*residuals_, point);
      if (!next.valley_.flat.empty() || next.valley_.distance() >= valley_.distance()) break;
      *this = std::move(next);
    }
  }

  // The Jacobian knows nothing of second derivatives, so probes stand in for them.
  Minimum minimum(double tolerance) const {
    Valley valley = valley_;
    if (const std::optional<Axis> axis = falling_axis()) {
      valley.flat.insert(valley.flat.begin(), *axis);
      valley.is_saddle = true;
    }
    Minimum found = judge(valley, residuals_->unknowns(), tolerance * yardstick() + noise_);
    for (const std::size_t j : free_unknowns(residuals_->unknowns(), valley.floor, false)) {
      if (!is_on_plateau(j)) continue;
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
  double chi2() const { return dot(values_, values_); }
  double chi2_noise() const { return noise_ * (2 * norm(values_) + noise_); }

  // One standard deviation, or less where the data scatter far less than their errors say.
  double yardstick() const { return std::min(1.0, norm(values_)); }

  // In standard deviations: short, but with an effect on chi2 that is well above rounding.
  double probe_length() const { return std::max(1e-2 * yardstick(), 30 * std::sqrt(chi2_noise())); }

  // There the derivative is tiny but not zero, and scaling the Hessian hides that. The error is
  // then so large that even a small part of it leaves the range of the derivative.
  bool is_on_plateau(std::size_t j) const {
    const Vector& slope = jacobian_.slopes[j];
    const auto is_linear_over = [&](double step) {
      Vector point = valley_.floor.point;
      point[j] += step;
      return !residuals_->unknowns()[j].bounds.contains(point[j]) ||
             norm(subtract(residuals_->at(point), add(values_, step, slope))) < probe_length() / 2;
    };
    const double step = probe_length() / norm(slope);
    return std::isfinite(step) && !(is_linear_over(step) && is_linear_over(-step));
  }

  // One along which chi2 falls, alone or together with another, as at a maximum or a saddle.
  std::optional<Axis> falling_axis() const {
    const double length = probe_length();
    const double lower = chi2() - chi2_noise() - 4 * valley_.distance() * length;
    const auto moved = [&](const Vector& point, double side, const Axis& axis) {
      return add(point, side * length / std::sqrt(axis.curvature), axis.direction);
    };
    const auto is_lower = [&](const Vector& point) {
      return residuals_->chi2(within_bounds(point, residuals_->unknowns())) < lower;
    };
    const std::vector<Axis>& axes = valley_.rising;
    for (std::size_t k = 0; k < axes.size(); ++k) {
      for (const double side : {1, -1}) {
        const Vector point = moved(valley_.floor.point, side, axes[k]);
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
  Vector values_;
  Jacobian jacobian_;
  double noise_ = 0;
  Valley valley_;
};

Vector checked_start(const Residuals& residuals) {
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
  Vector start = within_bounds(starts_of(unknowns), unknowns);
  const Vector predictions = residuals.predictions(start);
  for (std::size_t i = 0; i < predictions.size(); ++i) {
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

Minimum least_squares(const Residuals& residuals, Vector point, Damping damping,
                      const ChiSquareOptions& options) {
  const bool has_settled = settle(residuals, point, damping, options.max_iterations);
  Linearisation end(residuals, point);
  if (has_settled) end.polish();
  Minimum minimum = end.minimum(options.distance_tolerance);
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
  require_positive("distance_tolerance", options.distance_tolerance);
  require_positive("model_precision", options.model_precision);
  const Residuals residuals(unknowns, data, model, options.model_precision);
  const Vector start = checked_start(residuals);

  Minimum minimum = least_squares(residuals, start, Damping::by_effect, options);
  if (minimum.failure() != nullptr) {
    const Minimum second = least_squares(residuals, start, Damping::by_start, options);
    if (second.failure() == nullptr) minimum = second;
  }
  const auto ndf = std::ssize(data.values()) - std::ranges::count(unknowns, false, &Unknown::fixed);
  return {minimum, 2 * minimum.value, static_cast<int>(ndf)};
}

}  // namespace recharm
