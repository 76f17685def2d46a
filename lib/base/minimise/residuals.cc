#include "lib/base/minimise/residuals.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/difference.h"

namespace recharm::fitting {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double epsilon = std::numeric_limits<double>::epsilon();

// The search for a step covers 40 orders of magnitude to either side of its first guess.
constexpr double first_relative_step = 1e-3;
constexpr double step_factor = 100;
constexpr int max_trials = 24;
constexpr double narrowest_bracket = 4;

// Relative errors of a derivative: one that ends the search, and one that is only noise.
constexpr double sufficient_error = 1e-10;
constexpr double useless_error = 1e-2;

}  // namespace

struct Residuals::Trial {
  Vector slope;
  double relative_error = infinity;
  bool is_too_long = false;
};

Vector Residuals::predictions(const Vector& point) const {
  Vector predicted = model_(point);
  if (predicted.size() != size()) {
    throw InputError(
        fmt::format("the model gives {} predictions for {} data points", predicted.size(), size()));
  }
  return predicted;
}

Vector Residuals::at(const Vector& point) const {
  return data_.whiten(subtract(predictions(point), data_.values()));
}

double Residuals::chi2(const Vector& point) const {
  const Vector residuals = at(point);
  return dot(residuals, residuals);
}

Residuals::Trial Residuals::try_step(Vector point, const Vector& centre, std::size_t index,
                                     double step) const {
  // The model is not asked beyond a bound: near one, the differences go to the other side alone.
  const double x = point[index];
  Interval room = unknowns_[index].bounds;
  if (!room.contains(x - step) && !room.contains(x + step)) return {.is_too_long = true};
  const bool is_central = room.contains(x - step) && room.contains(x + step);
  if (!is_central) (room.contains(x + step) ? room.low : room.high) = x;

  Vector second_difference(size());
  const auto change_at = [&](double position) {
    point[index] = position;
    Vector change = data_.whiten(subtract(predictions(point), centre));
    second_difference = add(std::move(second_difference), 1, change);
    return change;
  };
  const Vector wide = central_difference(change_at, x, step, room);
  // The bend betrays a step across a whole peak, whose two ends agree.
  const double noise = model_precision_ * data_.whitened_noise(centre);
  const double bend = is_central ? std::max(0.0, norm(second_difference) - 10 * noise) : 0;
  const Vector narrow = central_difference(change_at, x, step / 2, room);
  const double rise = norm(narrow) * (is_central ? step : step / 2);
  if (!std::isfinite(norm(wide) + bend + rise)) return {.is_too_long = true};
  if (rise <= noise) return {.is_too_long = bend > 0};

  // Extrapolation removes the leading error, and leaves about the square of it.
  const Vector gap = subtract(narrow, wide);
  const double truncation = std::pow(norm(gap) / norm(narrow), 2) + std::pow(bend / rise / 10, 4);
  const double rounding = model_precision_ + noise / rise;
  return {add(narrow, is_central ? 1.0 / 3 : 1, gap), truncation + rounding, truncation > rounding};
}

Residuals::Trial Residuals::best_step(const Vector& point, const Vector& centre,
                                      std::size_t index) const {
  // A parameter that has come to rest at 1e-200 gives no more hint of its scale than one at 0.
  const double magnitude = std::abs(point[index]);
  double step = first_relative_step * (magnitude > 1e-30 ? magnitude : 1);
  double too_short = 4 * epsilon * magnitude;
  double too_long = infinity;

  Trial best{Vector(size()), useless_error};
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

Jacobian Residuals::jacobian(const Vector& point) const {
  const Vector centre = predictions(point);
  Jacobian jacobian;
  for (std::size_t j = 0; j < point.size(); ++j) {
    Trial best = best_step(point, centre, j);
    jacobian.slopes.push_back(std::move(best.slope));
    jacobian.relative_errors.push_back(best.relative_error);
  }
  return jacobian;
}

double Residuals::noise(const Vector& point, const Matrix& slopes) const {
  // The 1 keeps a floor under data that are all zero.
  double total = model_precision_ * (1 + data_.whitened_noise(data_.values()) +
                                     data_.whitened_noise(predictions(point)));
  for (std::size_t j = 0; j < point.size(); ++j) {
    total += epsilon * std::abs(point[j]) * norm(slopes[j]);
  }
  return total;
}

}  // namespace recharm::fitting
