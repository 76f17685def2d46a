#include "lib/base/minimise/valley.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm::fitting {
namespace {

// Those with a part in any of the axes. A complex number counts as a whole.
Indices involved_in(const std::vector<PrincipalAxis>& axes, const Unknowns& unknowns) {
  std::set<std::size_t> found;
  for (const PrincipalAxis& axis : axes) {
    for (Eigen::Index i = 0; i < axis.shares.size(); ++i) {
      if (std::abs(axis.shares[i]) > 3e-3) found.insert(i);
    }
  }
  for (std::size_t phase = 0; phase < unknowns.size(); ++phase) {
    const std::optional<std::size_t> magnitude = unknowns[phase].phase_of;
    if (!magnitude || !is_open(unknowns[phase]) || !is_open(unknowns[*magnitude])) continue;
    if (found.contains(*magnitude) || found.contains(phase)) found.insert({*magnitude, phase});
  }
  return {found.begin(), found.end()};
}

// The square of the distance that is left along one axis.
double remaining(const PrincipalAxis& axis, const Position& position) {
  return std::pow(axis.direction.dot(as_eigen(position.gradient)), 2) / axis.curvature;
}

std::vector<Problem> problems_of(const Valley& valley, const Unknowns& unknowns, double tolerance) {
  const auto list = [&](const Indices& indices) {
    return join(transformed(indices, [&](auto i) { return one_line(unknowns[i].name); }), ", ");
  };
  Indices free;
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    if (!unknowns[i].fixed) free.push_back(i);
  }
  if (valley.is_saddle) {
    return {{Trouble::not_converged, free,
             fmt::format("the fit did not converge: the likelihood has no maximum in {}",
                         list(involved_in({valley.flat.front()}, unknowns)))}};
  }
  if (!(valley.distance() < tolerance)) {
    const PrincipalAxis& worst = *std::ranges::max_element(
        valley.rising, {},
        [&](const PrincipalAxis& axis) { return remaining(axis, valley.floor); });
    return {{Trouble::not_converged, free,
             fmt::format("the fit did not converge: it stopped an estimated {:.2g} standard "
                         "deviations from the minimum, mostly in {}",
                         valley.distance(), list(involved_in({worst}, unknowns)))}};
  }

  std::vector<Problem> problems = transformed(valley.on_bound, [&](std::size_t i) {
    const double bound = valley.floor.point[i];
    return Problem{
        Trouble::on_bound, {i}, fmt::format("{} ends on its bound, {:g}", list({i}), bound)};
  });
  const Indices flat = involved_in(valley.flat, unknowns);
  if (!flat.empty()) {
    problems.push_back(
        {Trouble::flat, flat,
         "the likelihood is flat in a direction: the data do not determine " + list(flat)});
  }
  return problems;
}

}  // namespace

void require_valid(const Unknowns& unknowns) {
  for (const auto& [name, start, bounds, fixed, magnitude] : unknowns) {
    if (!(bounds.low <= bounds.high))
      throw InputError(fmt::format("'{}' has the bounds {} to {}", name, bounds.low, bounds.high));
    if (magnitude >= unknowns.size())
      throw InputError(fmt::format("the magnitude of '{}' is not among the unknowns", name));
  }
}

Vector within_bounds(const VectorXd& point, const Unknowns& unknowns) {
  Vector inside = to_vector(point);
  for (std::size_t i = 0; i < inside.size(); ++i)
    inside[i] = std::clamp(inside[i], unknowns[i].bounds.low, unknowns[i].bounds.high);
  return inside;
}

Position position_at(Objective& objective, const Unknowns& unknowns, const VectorXd& point) {
  Position position{.point = within_bounds(point, unknowns), .gradient = Vector(point.size())};
  position.value = objective.value(position.point, position.gradient);
  return position;
}

bool is_open(const Unknown& unknown) {
  return !unknown.fixed && std::isinf(unknown.bounds.low) && std::isinf(unknown.bounds.high);
}

bool is_held(const Unknown& unknown, double value, double slope) {
  return (value == unknown.bounds.low && slope >= 0) ||
         (value == unknown.bounds.high && slope <= 0);
}

Indices free_unknowns(const Unknowns& unknowns, const Position& position, bool held) {
  Indices found;
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    if (!unknowns[i].fixed && is_held(unknowns[i], position.point[i], position.gradient[i]) == held)
      found.push_back(i);
  }
  return found;
}

VectorXd Valley::bottom() const {
  VectorXd point = as_eigen(floor.point);
  for (const auto& [curvature, shares, direction] : rising)
    point -= direction.dot(as_eigen(floor.gradient)) / curvature * direction;
  return point;
}

double Valley::distance() const {
  double squared = 0;
  for (const PrincipalAxis& axis : rising) squared += remaining(axis, floor);
  return std::sqrt(squared);
}

Valley valley_at(const Position& position, const std::vector<PrincipalAxis>& axes,
                 const Unknowns& unknowns,
                 const std::function<double(const PrincipalAxis&)>& resolution) {
  Valley valley{position, free_unknowns(unknowns, position, true)};
  for (const PrincipalAxis& axis : axes) {
    valley.is_saddle |= axis.curvature < -1e-3;
    (axis.curvature > resolution(axis) ? valley.rising : valley.flat).push_back(axis);
  }
  return valley;
}

Minimum judge(const Valley& valley, const Unknowns& unknowns, double tolerance) {
  MatrixXd covariance = MatrixXd::Zero(std::ssize(unknowns), std::ssize(unknowns));
  for (const auto& [curvature, shares, direction] : valley.rising)
    covariance += direction * direction.transpose() / curvature;
  return {.point = valley.floor.point,
          .value = valley.floor.value,
          .distance = valley.distance(),
          .covariance = to_rows(covariance),
          .problems = problems_of(valley, unknowns, tolerance)};
}

}  // namespace recharm::fitting
