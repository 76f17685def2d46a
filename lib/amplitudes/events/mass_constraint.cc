#include "lib/amplitudes/events/mass_constraint.h"

#include <algorithm>
#include <cmath>

#include "lib/amplitudes/events/event_check.h"

namespace recharm {
namespace {

// The total energy is convex in the factor and rises with it, so Newton's method cannot fail.
double scale_factor(const Events& events, std::size_t event, const Decay& decay) {
  double factor = 1;
  for (int round = 0; round < 60; ++round) {
    double excess = -decay.parent.mass;
    double slope = 0;
    for (std::size_t i = 0; i < decay.daughters.size(); ++i) {
      const FourVector<double> p = events.momentum(event, i);
      const double squared = p.x * p.x + p.y * p.y + p.z * p.z;
      const double mass = decay.daughters[i].mass;
      const double energy = std::sqrt(mass * mass + factor * factor * squared);
      excess += energy;
      if (energy > 0) slope += factor * squared / energy;
    }
    factor -= excess / slope;
    if (std::abs(excess) < 1e-9 * decay.parent.mass) break;
  }
  return factor;
}

}  // namespace

double constrain_parent_mass(Events& events, const Decay& decay) {
  double furthest = 0;
  for (std::size_t event = 0; event < events.size(); ++event) {
    const double factor = scale_factor(events, event, decay);
    furthest = std::max(furthest, std::abs(factor - 1));
    for (std::size_t i = 0; i < decay.daughters.size(); ++i) {
      events.set_momentum(event, i,
                          on_shell(factor * events.momentum(event, i), decay.daughters[i].mass));
    }
  }
  return furthest;
}

}  // namespace recharm
