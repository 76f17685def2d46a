#include "lib/base/minimise/residuals.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/difference.h"

namespace recharm::fitting {
namespace {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

// The search for a step covers 40 orders of magnitude to either side of its first guess.
constexpr double first_relative_step = 1e-3;
constexpr double step_factor = 100;
constexpr int max_trials = 24;
constexpr double narrowest_bracket = 4;

// Relative errors of a derivative: one that ends the search, and one that is only noise.
constexpr double sufficient_error = 1e-10;
constexpr double useless_error = 1e-2;

// On the correlation coefficient: room for the rounding of a matrix that was computed.
constexpr double largest_asymmetry = 1e-10;

MatrixXd whitening_of(const Matrix& correlations, std::size_t size) {
  if (correlations.size() != size ||
      std::ranges::count(correlations, size, &Vector::size) != std::ssize(correlations))
    throw InputError(fmt::format("the correlations of {0} data points must be {0} by {0}", size));
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      const double mirror = i == j ? 1 : correlations[j][i];
      if (std::abs(correlations[i][j] - mirror) <= largest_asymmetry) continue;
      throw InputError(
          fmt::format("the correlations must be symmetric with a diagonal of 1, but element ({}, "
                      "{}) is {} and not {}",
                      i + 1, j + 1, correlations[i][j], mirror));
    }
  }
  MatrixXd whitening = whitening_matrix(to_eigen(correlations));
  if (whitening.rows() == std::ssize(correlations)) return whitening;
  throw InputError(
      fmt::format("the correlations are not positive definite: data point {} is correlated by "
                  "100 % or more with those before it",
                  whitening.rows() + 1));
}

}  // namespace

Residuals::Residuals(const Unknowns& unknowns, const Measurements& data, const Prediction& model,
                     double model_precision)
    : unknowns_(unknowns),
      model_(model),
      model_precision_(model_precision),
      values_(as_eigen(data.values)),
      errors_(as_eigen(data.errors)),
      amplification_(errors_.cwiseInverse()) {
  if (size() == 0) throw InputError("a fit needs at least one data point");
  if (errors_.size() != size())
    throw InputError(fmt::format("there are {} errors for {} data points", errors_.size(), size()));
  for (Eigen::Index i = 0; i < size(); ++i) {
    if (!std::isfinite(values_[i]))
      throw InputError(fmt::format("data point {} is {}", i + 1, values_[i]));
    if (std::isfinite(errors_[i]) && errors_[i] > 0) continue;
    throw InputError(fmt::format("the error of data point {} is {}; it must be positive and finite",
                                 i + 1, errors_[i]));
  }
  if (data.correlations.empty()) return;
  whitening_ = whitening_of(data.correlations, data.values.size());
  amplification_.array() *= whitening_.colwise().norm().transpose().array();
}

VectorXd Residuals::predictions(const VectorXd& point) const {
  const auto predicted = model_(to_vector(point));
  if (std::ssize(predicted) == size()) return as_eigen(predicted);
  throw InputError(
      fmt::format("the model gives {} predictions for {} data points", predicted.size(), size()));
}

VectorXd Residuals::whiten(const VectorXd& differences) const {
  const VectorXd pulls = differences.cwiseQuotient(errors_);
  return whitening_.size() == 0 ? pulls : whitening_ * pulls;
}

Residuals::Trial Residuals::try_step(VectorXd point, const VectorXd& centre, Eigen::Index index,
                                     double step) const {
  // The model is not asked beyond a bound: near one, the differences go to the other side alone.
  const double x = point[index];
  Interval room = unknowns_[index].bounds;
  if (!room.contains(x - step) && !room.contains(x + step)) return {.is_too_long = true};
  const bool is_central = room.contains(x - step) && room.contains(x + step);
  if (!is_central) (room.contains(x + step) ? room.low : room.high) = x;

  VectorXd second_difference = VectorXd::Zero(size());
  const auto change_at = [&](double position) {
    point[index] = position;
    VectorXd change = whiten(predictions(point) - centre);
    second_difference += change;
    return change;
  };
  const VectorXd wide = central_difference(change_at, x, step, room);
  // The bend betrays a step across a whole peak, whose two ends agree.
  const double noise = model_precision_ * whitened_noise(centre);
  const double bend = is_central ? std::max(0.0, second_difference.norm() - 10 * noise) : 0;
  const VectorXd narrow = central_difference(change_at, x, step / 2, room);
  const double rise = narrow.norm() * (is_central ? step : step / 2);
  if (!std::isfinite(wide.norm() + bend + rise)) return {.is_too_long = true};
  if (rise <= noise) return {.is_too_long = bend > 0};

  // Extrapolation removes the leading error, and leaves about the square of it.
  const VectorXd gap = narrow - wide;
  const double truncation = std::pow(gap.norm() / narrow.norm(), 2) + std::pow(bend / rise / 10, 4);
  const double rounding = model_precision_ + noise / rise;
  return {narrow + gap / (is_central ? 3 : 1), truncation + rounding, truncation > rounding};
}

Residuals::Trial Residuals::best_step(const VectorXd& point, const VectorXd& centre,
                                      Eigen::Index index) const {
  // A parameter that has come to rest at 1e-200 gives no more hint of its scale than one at 0.
  const double magnitude = std::abs(point[index]);
  double step = first_relative_step * (magnitude > 1e-30 ? magnitude : 1);
  double too_short = 4 * epsilon * magnitude;
  double too_long = HUGE_VAL;

  Trial best{VectorXd::Zero(size()), useless_error};
  for (int trial = 0; trial < max_trials && !unknowns_[index].fixed; ++trial) {
    const Trial found = try_step(point, centre, index, step);
    if (found.relative_error < best.relative_error) best = found;
    (found.is_too_long ? too_long : too_short) = step;
    if (best.relative_error < sufficient_error || too_long < narrowest_bracket * too_short) break;

    step = found.is_too_long ? step / step_factor : step * step_factor;
    if (step < 2 * too_short || step > too_long / 2) step = std::sqrt(too_short * too_long);
  }
  return best;
}

Jacobian Residuals::jacobian(const VectorXd& point) const {
  const VectorXd centre = predictions(point);
  Jacobian jacobian{MatrixXd(size(), point.size()), VectorXd(point.size())};
  for (Eigen::Index j = 0; j < point.size(); ++j) {
    const Trial best = best_step(point, centre, j);
    jacobian.slopes.col(j) = best.slope;
    jacobian.relative_errors[j] = best.relative_error;
  }
  return jacobian;
}

double Residuals::noise(const VectorXd& point, const MatrixXd& slopes) const {
  // The 1 keeps a floor under data that are all zero.
  return model_precision_ * (1 + whitened_noise(values_) + whitened_noise(predictions(point))) +
         epsilon * slopes.colwise().norm().dot(point.cwiseAbs());
}

}  // namespace recharm::fitting
