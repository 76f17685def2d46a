#include "lib/base/minimise/profile.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

class Profile {
 public:
  Profile(Objective& objective, const std::vector<Unknown>& unknowns, const Minimum& minimum,
          std::size_t index, double rise)
      : objective_(&objective),
        unknowns_(starting_at(unknowns, minimum.point)),
        minimum_(&minimum),
        index_(index),
        rise_(rise) {
    unknowns_[index].fixed = true;
    // On a bound there is no error to set the first step.
    const double variance = minimum.covariance[index][index];
    step_ = std::sqrt(
        2 * rise *
        (variance > 0 ? variance : 1 / objective.information(minimum.point)[index][index]));
  }

  std::optional<double> end(double side) {
    const double room = room_towards(side);
    // Distances from the minimum that lie inside and outside the interval, with their heights.
    Sample inside{0, 0, minimum_->point};
    std::optional<Sample> outside;
    double distance = std::min(step_, room);
    for (int i = 0; i < 40 && distance > 0 && std::isfinite(distance); ++i) {
      const Sample tried = sample(side, distance, inside.point);
      if (std::abs(tried.height - 1) < 1e-3) return tried.point[index_];
      if (tried.height < 1 && distance == room) break;
      (tried.height < 1 ? inside : outside.emplace()) = tried;
      if (!outside) {
        distance = std::min(room, distance / std::max(tried.height, 0.3));
        continue;
      }
      const double gap = outside->distance - inside.distance;
      if (gap < 1e-4 * step_) return tried.point[index_];
      const double share = (1 - inside.height) / (outside->height - inside.height);
      distance = inside.distance + gap * (i < 6 && share > 0 ? share : 0.5);
    }
    return std::nullopt;
  }

 private:
  struct Sample {
    double distance = 0;
    double height = 0;  // The root of the rise over the one sought, which is nearly linear.
    Vector point;
  };

  double room_towards(double side) const {
    const Unknown& own = unknowns_[index_];
    double room = side > 0 ? own.bounds.high - own.start : own.start - own.bounds.low;
    if (own.phase_of) room = std::min(room, std::numbers::pi);
    const bool has_free_phase = std::ranges::any_of(
        unknowns_, [&](const Unknown& other) { return other.phase_of == index_ && !other.fixed; });
    if (has_free_phase && side * own.start < 0) room = std::min(room, std::abs(own.start));
    return std::min(room, 100 * step_);
  }

  Sample sample(double side, double distance, Vector start) {
    start[index_] = minimum_->point[index_] + side * distance;
    Vector gradient(start.size());
    if (!std::isfinite(objective_->value(start, gradient))) return {distance, HUGE_VAL, start};
    const Minimum found = minimise(*objective_, starting_at(unknowns_, start), Errors::rough);
    const double rise = found.value - minimum_->value;
    if (found.has(Trouble::not_converged) || rise < -1e-3) {
      throw NumericalError(fmt::format("the profile of {} {} at {:g}", unknowns_[index_].name,
                                       rise < -1e-3 ? "finds a lower minimum" : "did not converge",
                                       start[index_]));
    }
    return {distance, std::sqrt(std::max(rise, 0.0) / rise_), found.point};
  }

  Objective* objective_;
  std::vector<Unknown> unknowns_;
  const Minimum* minimum_;
  std::size_t index_;
  double rise_;
  double step_ = 0;
};

}  // namespace

ProfileInterval profile_interval(Objective& objective, const std::vector<Unknown>& unknowns,
                                 const Minimum& minimum, std::size_t unknown, double rise) {
  Profile profile(objective, unknowns, minimum, unknown, rise);
  return {profile.end(-1), profile.end(1)};
}

}  // namespace recharm
