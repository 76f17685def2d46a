#include "lib/amplitudes/dynamics/breit_wigner.h"

#include <numbers>

namespace recharm {

using std::numbers::pi;

Complex breit_wigner(const Real& s, const Real& mass, const Real& width) {
  return inverse({square(mass) - s, -(mass * width)});
}

Real running_width(const TwoBodyDecay& decay, const Real& mass, const Real& width,
                   const Real& radius) {
  const Real ratio = decay.q_squared() / decay.q_squared_at(mass);
  return (width * mass) * sqrt(ratio / decay.s) * power(ratio, decay.orbital) *
         square(decay.barrier_from(mass, radius));
}

Complex gounaris_sakurai(const TwoBodyDecay& decay, const Real& mass, const Real& width,
                         const Real& radius) {
  const Real pion = (sqrt(decay.s1) + sqrt(decay.s2)) / 2;
  const auto logarithm = [&](const Real& m, const Real& q) {
    return log((m + 2 * q) / (2 * pion));
  };
  const auto h = [&](const Real& m, const Real& q) { return 2 / pi * q / m * logarithm(m, q); };

  const Real s0 = square(mass);
  const Real q0 = sqrt(decay.q_squared_at(mass));
  const Real slope = h(mass, q0) * (1 / (8 * square(q0)) - 1 / (2 * s0)) + 1 / (2 * pi * s0);
  const Real d = 3 * square(pion / q0) / pi * logarithm(mass, q0) + mass / (2 * pi * q0) -
                 square(pion) * mass / (pi * power(q0, 3));

  const Real q2 = decay.q_squared();
  const Real shift =
      width * s0 / power(q0, 3) *
      (q2 * (h(sqrt(decay.s), sqrt(q2)) - h(mass, q0)) + (s0 - decay.s) * (square(q0) * slope));
  return (1 + d * width / mass) *
         breit_wigner(decay.s - shift, mass, running_width(decay, mass, width, radius));
}

Complex phase_space_factor(const Real& s, double mass1, double mass2) {
  const Real above = s - square(mass1 + mass2);
  const Real size = sqrt(abs(above * (s - square(mass1 - mass2)))) / s;
  return {if_positive(above, size, 0), if_positive(above, 0, size)};
}

}  // namespace recharm
