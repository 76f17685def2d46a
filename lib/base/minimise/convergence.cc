#include "lib/base/minimise/convergence.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm::fitting {
namespace {

constexpr int max_polishing_steps = 10;

// One standard deviation, or less where the data scatter far less than their errors say.
double yardstick(const Linearisation& local) { return std::min(1.0, norm(local.residuals)); }

double chi2_noise(const Linearisation& local) {
  return local.noise * (2 * norm(local.residuals) + local.noise);
}

// In standard deviations: short, but with an effect on chi2 that is well above rounding.
double probe_length(const Linearisation& local) {
  return std::max(1e-2 * yardstick(local), 30 * std::sqrt(chi2_noise(local)));
}

// On a plateau the derivative is tiny but not zero, and normalising the Jacobian hides that. The
// error is then so large that even a small part of it leaves the range of the derivative.
std::vector<std::size_t> nonlinear_parameters(const Linearisation& local,
                                              const Residuals& residuals) {
  const double length = probe_length(local);
  std::vector<std::size_t> found;
  for (std::size_t j = 0; j < local.point.size(); ++j) {
    const Vector& slope = local.jacobian[j].slope;
    const auto is_linear_over = [&](double step) {
      Vector point = local.point;
      point[j] += step;
      return norm(subtract(residuals.at(point), add(local.residuals, step, slope))) < length / 2;
    };
    const double step = length / norm(slope);
    if (!is_linear_over(step) || !is_linear_over(-step)) found.push_back(j);
  }
  return found;
}

// The Jacobian alone cannot tell a minimum from a maximum or a saddle.
bool falls_nearby(const Linearisation& local, const Residuals& residuals) {
  const double length = probe_length(local);
  const double lower = local.chi2() - chi2_noise(local) - 4 * local.distance * length;
  const auto falls_along = [&](const Vector& direction) {
    return residuals.chi2(add(local.point, length, direction)) < lower ||
           residuals.chi2(add(local.point, -length, direction)) < lower;
  };
  const Matrix& axes = local.axes;
  for (std::size_t k = 0; k < axes.size(); ++k) {
    if (falls_along(axes[k])) return true;
    for (std::size_t l = 0; l < k; ++l) {
      if (falls_along(add(axes[k], 1, axes[l])) || falls_along(subtract(axes[k], axes[l]))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

Linearisation polish(const Residuals& residuals, Linearisation local) {
  for (int i = 0; i < max_polishing_steps; ++i) {
    if (!local.undetermined.empty() || local.distance <= 1e-10 * yardstick(local)) break;
    const Vector point = add(local.point, 1, local.step_to_minimum);
    const bool is_no_worse = residuals.chi2(point) <= local.chi2() + chi2_noise(local);
    if (!is_no_worse) break;
    Linearisation next = linearise(residuals, point);
    if (!next.undetermined.empty() || next.distance >= local.distance) break;
    local = std::move(next);
  }
  return local;
}

std::optional<std::string> objection_to(const Linearisation& local, const Residuals& residuals,
                                        const std::vector<FitParameter>& parameters,
                                        double distance_tolerance) {
  const auto list = [&](const std::vector<std::size_t>& indices) {
    std::vector<std::string> parts;
    parts.reserve(indices.size());
    for (const std::size_t j : indices) {
      parts.push_back(fmt::format("'{}' = {:.6g}", one_line(parameters[j].name), local.point[j]));
    }
    return join(parts, ", ");
  };

  if (!local.undetermined.empty()) {
    return fmt::format("the data do not determine {}: chi2 is flat in a direction there",
                       list(local.undetermined));
  }
  if (const auto nonlinear = nonlinear_parameters(local, residuals); !nonlinear.empty()) {
    return fmt::format(
        "the data do not determine {}: that is on a plateau or at an edge of the model",
        list(nonlinear));
  }
  const bool is_close = local.distance <= distance_tolerance * yardstick(local) + local.noise;
  if (!is_close) {
    return fmt::format(
        "it stopped at chi2 = {:.6g}, an estimated {:.2g} standard deviations from the minimum",
        local.chi2(), local.distance);
  }
  if (falls_nearby(local, residuals)) {
    return "it stopped at a maximum or a saddle of chi2; try another start";
  }
  return std::nullopt;
}

}  // namespace recharm::fitting
