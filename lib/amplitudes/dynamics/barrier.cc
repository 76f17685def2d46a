#include "lib/amplitudes/dynamics/barrier.h"

#include <fmt/core.h>

#include "lib/amplitudes/codegen/kinks.h"
#include "lib/amplitudes/kinematics/two_body.h"
#include "lib/base/io/error.h"

namespace recharm {
namespace {

// In GeV^2. It rounds a threshold off over some 25 MeV of the pole, which is less than the width of
// any meson that decays into a resonance.
constexpr double rounded_q_squared = 0.015;

Real one_over_barrier(int orbital, const Real& q_squared, const Real& radius) {
  if (orbital == 0) return 1;
  const Real z = q_squared * square(radius);
  if (orbital == 1) return sqrt(1 + z);
  if (orbital == 2) return sqrt(1 + z * (1.0 / 3 + z / 9));
  if (orbital == 3) return sqrt(1 + z * (45 + z * (6 + z)) / 225);
  if (orbital == 4) return sqrt(1 + z * (1575 + z * (135 + z * (10 + z))) / 11025);
  throw InputError(fmt::format("there is a barrier factor for L = 0 to 4, not {}", orbital));
}

}  // namespace

Real barrier_factor(int orbital, const Real& q_squared, const Real& radius) {
  return 1 / one_over_barrier(orbital, q_squared, radius);
}

Real effective_mass(const Real& pole, const Interval& reach) {
  const double length = reach.high - reach.low;
  const Real moved = reach.low + length / (1 + exp(2 * (reach.anchor() - pole) / length));
  return if_positive((pole - reach.low) * (reach.high - pole), pole, moved);
}

Real TwoBodyDecay::q_squared() const {
  const Real q2 = max(momentum_squared(s, s1, s2), 0);
  // Far below threshold q^2 is positive again.
  return if_positive(s - (s1 + s2), q2, 0);
}

Real TwoBodyDecay::q_squared_at(const Real& pole) const {
  const Real q2 = momentum_squared(square(reach ? effective_mass(pole, *reach) : pole), s1, s2);
  Real exact = max(abs(q2), 1e-12);
  if (exact.is_constant() || !Dependence({}).depends_on_event(s1 + s2)) return exact;
  return kinked(exact, sqrt(square(q2) + square(rounded_q_squared)));
}

Real TwoBodyDecay::barrier(const Real& radius) const {
  return barrier_factor(orbital, q_squared(), radius);
}

Real TwoBodyDecay::barrier_from(const Real& pole, const Real& radius) const {
  return barrier(radius) * one_over_barrier(orbital, q_squared_at(pole), radius);
}

}  // namespace recharm
