#include "lib/base/minimise/residuals.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"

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

struct Residuals::Difference {
  Derivative derivative = {.relative_error = infinity};
  bool step_is_too_long = false;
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

Residuals::Difference Residuals::difference(Vector point, const Vector& centre, std::size_t index,
                                            double step) const {
  const double origin = point[index];
  const auto change_at = [&](double position) {
    point[index] = position;
    return data_.whiten(subtract(predictions(point), centre));
  };
  struct Secant {
    Vector slope;
    double rise;  // The length of the first difference.
    double bend;  // That of the second.
  };
  const auto secant = [&](double reach) {
    const Vector above = change_at(origin + reach);
    const Vector below = change_at(origin - reach);
    Vector slope = subtract(above, below);
    const double rise = norm(slope);
    // Not twice the reach: the ends have been rounded.
    for (double& element : slope) element /= (origin + reach) - (origin - reach);
    return Secant{std::move(slope), rise, norm(add(above, 1, below))};
  };

  const Secant wide = secant(step);
  const Secant narrow = secant(step / 2);
  if (!std::isfinite(wide.rise + wide.bend + narrow.rise)) return {.step_is_too_long = true};

  // The bend betrays a step across a whole peak, whose two ends agree.
  const double noise = model_precision_ * data_.whitened_noise(centre);
  const double bend = std::max(0.0, wide.bend - 10 * noise);
  if (narrow.rise <= noise) return {.step_is_too_long = bend > 0};

  // Extrapolation removes the error of order step^2, and leaves about the square of it.
  const Vector gap = subtract(narrow.slope, wide.slope);
  const double truncation =
      std::pow(norm(gap) / norm(narrow.slope), 2) + std::pow(bend / narrow.rise / 10, 4);
  const double rounding = model_precision_ + noise / narrow.rise;
  return {{add(narrow.slope, 1.0 / 3, gap), truncation + rounding}, truncation > rounding};
}

Derivative Residuals::derivative(const Vector& point, const Vector& centre,
                                 std::size_t index) const {
  // A parameter that has come to rest at 1e-200 gives no more hint of its scale than one at 0.
  const double magnitude = std::abs(point[index]);
  double step = first_relative_step * (magnitude > 1e-30 ? magnitude : 1);
  double too_short = 4 * epsilon * magnitude;
  double too_long = infinity;

  Derivative best{Vector(size(), 0.0), useless_error};
  for (int trial = 0; trial < max_trials; ++trial) {
    Difference found = difference(point, centre, index, step);
    if (found.derivative.relative_error < best.relative_error) best = std::move(found.derivative);
    (found.step_is_too_long ? too_long : too_short) = step;
    if (best.relative_error < sufficient_error || too_long < narrowest_bracket * too_short) break;

    step = found.step_is_too_long ? step / step_factor : step * step_factor;
    if (step < 2 * too_short || step > too_long / 2) step = std::sqrt(too_short * too_long);
  }
  return best;
}

std::vector<Derivative> Residuals::derivatives(const Vector& point) const {
  const Vector centre = predictions(point);
  std::vector<Derivative> jacobian;
  jacobian.reserve(point.size());
  for (std::size_t j = 0; j < point.size(); ++j) jacobian.push_back(derivative(point, centre, j));
  return jacobian;
}

double Residuals::noise(const Vector& point, const std::vector<Derivative>& jacobian) const {
  // The 1 keeps a floor under data that are all zero.
  double total = model_precision_ * (1 + data_.whitened_noise(data_.values()) +
                                     data_.whitened_noise(predictions(point)));
  for (std::size_t j = 0; j < point.size(); ++j) {
    total += epsilon * std::abs(point[j]) * norm(jacobian[j].slope);
  }
  return total;
}

}  // namespace recharm::fitting
