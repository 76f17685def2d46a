#include "lib/base/minimise/minimise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/minimise/cartesian.h"
#include "lib/base/minimise/valley.h"

namespace recharm {
namespace {

using fitting::Cartesian;
using fitting::Valley;
using Indices = std::vector<std::size_t>;

// The chi-square with two degrees of freedom that holds 95 %.
constexpr double region_of_a_plane = 5.991;

// Those with a part in any of the axes. A complex number counts as a whole.
Indices involved_in(const std::vector<fitting::Axis>& axes, const Cartesian& cartesian) {
  std::set<std::size_t> found;
  for (const fitting::Axis& axis : axes) {
    for (std::size_t i = 0; i < axis.shares.size(); ++i) {
      if (std::abs(axis.shares[i]) > 3e-3) found.insert(i);
    }
  }
  for (const auto& [magnitude, phase] : cartesian.pairs()) {
    if (found.contains(magnitude) || found.contains(phase)) found.insert({magnitude, phase});
  }
  return {found.begin(), found.end()};
}

bool includes_zero(const Minimum& minimum, std::size_t magnitude, std::size_t phase) {
  const Matrix& covariance = minimum.covariance;
  double variance = covariance[magnitude][magnitude];
  // Zero lies straight along the magnitude.
  if (covariance[phase][phase] > 0)
    variance -= std::pow(covariance[magnitude][phase], 2) / covariance[phase][phase];
  return std::pow(minimum.point[magnitude], 2) < region_of_a_plane * variance;
}

std::vector<Problem> problems_of(const Valley& valley, const Cartesian& cartesian, Errors errors) {
  const std::vector<Unknown> unknowns = cartesian.unknowns();
  const auto list = [&](const Indices& indices) {
    std::vector<std::string> names;
    for (const std::size_t i : indices) names.push_back(one_line(unknowns[i].name));
    return join(names, ", ");
  };
  Indices free;
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    if (!unknowns[i].fixed) free.push_back(i);
  }
  if (valley.is_saddle) {
    return {{Trouble::not_converged, free,
             fmt::format("the fit did not converge: the likelihood has no maximum in {}",
                         list(involved_in({valley.flat.front()}, cartesian)))}};
  }
  if (!(valley.distance() < (errors == Errors::rough ? 0.1 : 0.01))) {
    const auto remaining = [&](const fitting::Axis& axis) {
      return std::pow(fitting::dot(axis.direction, valley.floor.gradient), 2) / axis.curvature;
    };
    return {{Trouble::not_converged, free,
             fmt::format(
                 "the fit did not converge: it stopped an estimated {:.2g} standard "
                 "deviations from the minimum, mostly in {}",
                 valley.distance(),
                 list(involved_in({std::ranges::max(valley.rising, {}, remaining)}, cartesian)))}};
  }

  std::vector<Problem> problems;
  problems.reserve(valley.on_bound.size());
  for (const std::size_t i : valley.on_bound) {
    problems.push_back(
        {Trouble::on_bound,
         {i},
         fmt::format("{} ends on its bound, {:g}", list({i}), valley.floor.point[i])});
  }
  const Indices flat = involved_in(valley.flat, cartesian);
  if (!flat.empty()) {
    problems.push_back(
        {Trouble::flat, flat,
         "the likelihood is flat in a direction: the data do not determine " + list(flat)});
  }
  return problems;
}

}  // namespace

std::string_view to_string(Trouble trouble) {
  return std::array{"not_converged", "on_bound", "flat", "no_phase", "misfit"}.at(
      static_cast<std::size_t>(trouble));
}

bool Minimum::has(Trouble trouble) const {
  return std::ranges::count(problems, trouble, &Problem::trouble) > 0;
}

std::optional<double> Minimum::error(std::size_t unknown) const {
  const auto names_it = [&](const Problem& problem) {
    return std::ranges::count(problem.unknowns, unknown) > 0;
  };
  const double variance = covariance.at(unknown).at(unknown);
  if (!(variance > 0) || std::ranges::any_of(problems, names_it)) return std::nullopt;
  return std::sqrt(variance);
}

Minimum minimise(Objective& objective, const std::vector<Unknown>& unknowns, Errors errors) {
  Cartesian cartesian(objective, unknowns);
  const Valley valley = fitting::find_valley(cartesian, cartesian.unknowns(), errors);
  const Matrix covariance = fitting::inverse_along(valley.rising, unknowns.size());
  Minimum minimum{
      .point = cartesian.to_polar(valley.floor.point),
      .value = valley.floor.value,
      .distance = valley.distance(),
      .covariance = fitting::transformed(covariance, cartesian.jacobian(valley.floor.point)),
      .problems = problems_of(valley, cartesian, errors)};
  add_open_phases(minimum, unknowns);
  return minimum;
}

void add_open_phases(Minimum& minimum, const std::vector<Unknown>& unknowns) {
  for (std::size_t phase = 0; phase < unknowns.size(); ++phase) {
    const std::optional<std::size_t> magnitude = unknowns[phase].phase_of;
    const auto names_it = [&](const Problem& problem) {
      return problem.trouble != Trouble::on_bound &&
             std::ranges::count(problem.unknowns, phase) > 0;
    };
    if (!magnitude || unknowns[phase].fixed || std::ranges::any_of(minimum.problems, names_it) ||
        !includes_zero(minimum, *magnitude, phase))
      continue;
    minimum.problems.push_back(
        {Trouble::no_phase,
         {*magnitude, phase},
         fmt::format("{} is compatible with zero at 95 %, so the data do not determine {}",
                     one_line(unknowns[*magnitude].name), one_line(unknowns[phase].name))});
  }
}

std::vector<Unknown> starting_at(std::vector<Unknown> unknowns, const Vector& point) {
  for (std::size_t i = 0; i < unknowns.size(); ++i) unknowns[i].start = point.at(i);
  return unknowns;
}

Vector starts_of(const std::vector<Unknown>& unknowns) {
  Vector point(unknowns.size());
  std::ranges::transform(unknowns, point.begin(), &Unknown::start);
  return point;
}

}  // namespace recharm
