#include "lib/amplitudes/dynamics/breit_wigner.h"

#include <numbers>

namespace recharm {

using std::numbers::pi;

namespace {

Complex principal_root(const Complex& z) {
  const Real larger = sqrt((sqrt(norm(z)) + abs(z.re)) / 2);
  const Real smaller = z.im / (2 * larger);
  return {if_positive(z.re, larger, abs(smaller)),
          if_positive(z.re, smaller, if_positive(-z.im, -larger, larger))};
}

}  // namespace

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
  return gounaris_sakurai(decay, decay, mass, width, radius);
}

Real gounaris_sakurai_numerator(const TwoBodyDecay& pions, const Real& mass, const Real& width) {
  const Real pion = (sqrt(pions.s1) + sqrt(pions.s2)) / 2;
  const Real q0 = sqrt(pions.q_squared_at(mass));
  const Real d = 3 * square(pion / q0) / pi * log((mass + 2 * q0) / (2 * pion)) +
                 mass / (2 * pi * q0) - square(pion) * mass / (pi * power(q0, 3));
  return 1 + d * width / mass;
}

Complex gounaris_sakurai(const TwoBodyDecay& decay, const TwoBodyDecay& pions, const Real& mass,
                         const Real& width, const Real& radius) {
  const Real pion = (sqrt(pions.s1) + sqrt(pions.s2)) / 2;
  const auto h = [&](const Real& m, const Real& q) {
    return 2 / pi * q / m * log((m + 2 * q) / (2 * pion));
  };

  const Real s0 = square(mass);
  const Real q0 = sqrt(pions.q_squared_at(mass));
  const Real slope = h(mass, q0) * (1 / (8 * square(q0)) - 1 / (2 * s0)) + 1 / (2 * pi * s0);

  const Real q2 = pions.q_squared();
  const Real shift =
      width * s0 / power(q0, 3) *
      (q2 * (h(sqrt(decay.s), sqrt(q2)) - h(mass, q0)) + (s0 - decay.s) * (square(q0) * slope));
  return gounaris_sakurai_numerator(pions, mass, width) *
         breit_wigner(decay.s - shift, mass, running_width(decay, mass, width, radius));
}

Real unit_area_factor(const Real& mass, const Real& width) {
  const Real gamma = mass * sqrt(square(mass) + square(width));
  return sqrt(2 * std::numbers::sqrt2 / pi * mass * width * gamma / sqrt(square(mass) + gamma));
}

Complex unit_area_factor(const Real& mass, const Complex& width) {
  const Complex gamma = mass * principal_root(square(mass) + width * width);
  return principal_root(2 * std::numbers::sqrt2 / pi * mass * width * gamma *
                        inverse(principal_root(square(mass) + gamma)));
}

Complex phase_space_factor(const Real& s, double mass1, double mass2) {
  const Real above = s - square(mass1 + mass2);
  const Real size = sqrt(abs(above * (s - square(mass1 - mass2)))) / s;
  return {if_positive(above, size, 0), if_positive(above, 0, size)};
}

}  // namespace recharm
