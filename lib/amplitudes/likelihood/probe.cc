#include "lib/amplitudes/likelihood/probe.h"

#include <cmath>
#include <numeric>

#include "lib/amplitudes/kinematics/two_body.h"
#include "lib/amplitudes/model/values.h"

namespace recharm {

// The daughters leave one by one. Of k that remain, the last k - 1 keep (k - 2)/(k - 1) of the
// kinetic energy for themselves.
Events probe_event(const Decay& decay) {
  const std::vector<double> masses = decay.masses();
  const std::size_t last = masses.size() - 1;
  Events event(masses.size(), 1);
  FourVector<double> rest{decay.parent.mass};
  for (std::size_t i = 0; i < last; ++i) {
    const double before = std::sqrt(mass_squared(rest));
    const double own = masses[i];
    const double others = std::accumulate(&masses[i + 1], &masses[last] + 1, 0.0);
    const double after = std::lerp(before - own, others, 1 / static_cast<double>(last - i));
    const double q = two_body_momentum(before, own, after);
    const auto angle = static_cast<double>(i + 1);
    const FourVector<double> at_rest{std::hypot(q, own), q * std::sin(angle) * std::cos(2 * angle),
                                     q * std::sin(angle) * std::sin(2 * angle),
                                     q * std::cos(angle)};
    event.set_momentum(0, i, in_rest_frame(at_rest, mirrored(rest)));
    rest = rest - event.momentum(0, i);
  }
  event.set_momentum(0, last, rest);
  return event;
}

double probe_of(const Model& model) {
  return ModelValues(model, probe_event(model.decay)).intensity()[0];
}

}  // namespace recharm
