// Intervals from the profile likelihood.
#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/minimise/minimise.h"

namespace recharm {
namespace {

// A place on the profile.
struct Probe {
  double distance = 0;
  double height = 0;  // The root of the rise over the one sought, which is nearly linear.
  Vector point;
};

double room_towards(double side, const std::vector<Unknown>& unknowns, std::size_t index) {
  const Unknown& own = unknowns[index];
  double room = side > 0 ? own.bounds.high - own.start : own.start - own.bounds.low;
  if (own.phase_of) room = std::min(room, std::numbers::pi);
  const bool has_free_phase = std::ranges::any_of(
      unknowns, [&](const Unknown& other) { return other.phase_of == index && !other.fixed; });
  return has_free_phase && side * own.start < 0 ? std::min(room, std::abs(own.start)) : room;
}

}  // namespace

ProfileInterval profile_interval(Objective& objective, const std::vector<Unknown>& unknowns,
                                 const Minimum& minimum, std::size_t unknown, double rise) {
  std::vector<Unknown> held = starting_at(unknowns, minimum.point);
  held[unknown].fixed = true;
  double variance = minimum.covariance[unknown][unknown];
  // On a bound there is no error to set the first step.
  if (!(variance > 0)) variance = 1 / objective.information(minimum.point)[unknown][unknown];
  const double step = std::sqrt(2 * rise * variance);

  const auto probe = [&](double side, double distance, Vector start) -> Probe {
    start[unknown] = minimum.point[unknown] + side * distance;
    Vector gradient(start.size());
    if (!std::isfinite(objective.value(start, gradient))) return {distance, HUGE_VAL, start};
    const Minimum found = minimise(objective, starting_at(held, start), Errors::rough);
    const double risen = found.value - minimum.value;
    if (found.has(Trouble::not_converged) || risen < -1e-3) {
      throw NumericalError(fmt::format("the profile of {} {} at {:g}", held[unknown].name,
                                       risen < -1e-3 ? "finds a lower minimum" : "did not converge",
                                       start[unknown]));
    }
    return {distance, std::sqrt(std::max(risen, 0.0) / rise), found.point};
  };
  const auto end = [&](double side) -> std::optional<double> {
    const double room = std::min(room_towards(side, held, unknown), 100 * step);
    // Distances from the minimum that lie inside and outside the interval, with their heights.
    Probe inside{0, 0, minimum.point};
    std::optional<Probe> outside;
    double distance = std::min(step, room);
    for (int i = 0; i < 40 && distance > 0 && std::isfinite(distance); ++i) {
      const Probe tried = probe(side, distance, inside.point);
      if (std::abs(tried.height - 1) < 1e-3) return tried.point[unknown];
      if (tried.height < 1 && distance == room) break;
      (tried.height < 1 ? inside : outside.emplace()) = tried;
      if (!outside) {
        distance = std::min(room, distance / std::max(tried.height, 0.3));
        continue;
      }
      const double gap = outside->distance - inside.distance;
      if (gap < 1e-4 * step) return tried.point[unknown];
      const double share = (1 - inside.height) / (outside->height - inside.height);
      distance = inside.distance + gap * (i < 6 && share > 0 ? share : 0.5);
    }
    return std::nullopt;
  };
  return {end(-1), end(1)};
}

}  // namespace recharm
