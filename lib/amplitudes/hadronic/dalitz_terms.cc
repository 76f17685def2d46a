#include "lib/amplitudes/hadronic/dalitz_terms.h"

#include <array>

#include "lib/amplitudes/kinematics/angles.h"
#include "lib/amplitudes/kinematics/two_body.h"

namespace recharm {
namespace {

// c_L, which gives a Legendre polynomial the leading coefficient 1.
constexpr std::array monic_factors{1.0, 1.0, 2.0 / 3, 2.0 / 5, 8.0 / 35};

// c_L r^L P_L(z/r), from z and r^2.
Real monic_legendre(int spin, const Real& z, const Real& r2) {
  const Real z2 = square(z);
  if (spin == 1) return z;
  if (spin == 2) return z2 - r2 / 3;
  if (spin == 3) return z * (z2 - 3.0 / 5 * r2);
  return z2 * (z2 - 6.0 / 7 * r2) + 3.0 / 35 * square(r2);
}

Real boost_factor(int spin, const Real& gamma) {
  const Real g2 = square(gamma);
  if (spin == 1) return gamma;
  if (spin == 2) return (2 * g2 + 1) / 3;
  if (spin == 3) return gamma * (2 * g2 + 3) / 5;
  return (g2 * (8 * g2 + 24) + 3) / 35;
}

Real in_frame_of_bachelor(const Real& p_star_squared, const TwoBodyDecay& decay,
                          const DalitzConventions& conventions) {
  return conventions.bachelor_frame == BachelorFrame::parent ? p_star_squared
                                                             : p_star_squared * decay.s / decay.s1;
}

}  // namespace

Real angular_term(SpinFactors form, int spin, const Momenta& event, const DalitzRoles& roles,
                  const Real& denominator) {
  const auto [a, b, c] = roles;
  const Real s = event.s(a | b);
  const Real parent = event.s(a | b | c);
  // Four times the squared momentum of the first of two bodies, in the resonance's frame.
  const auto length_squared = [&](const Real& first, const Real& second) {
    return s - 2 * (first + second) + square(first - second) / denominator;
  };
  // These are 4 p q cos(theta) and (4 p q)^2.
  const Real z = event.s(b | c) - event.s(a | c) +
                 (parent - event.s(c)) * (event.s(a) - event.s(b)) / denominator;
  const Real r2 = length_squared(event.s(a), event.s(b)) * length_squared(event.s(c), parent);
  if (form == SpinFactors::legendre)
    return monic_legendre(spin, within_one(z / sqrt(max(r2, 1e-40))), 1) / monic_factors.at(spin);

  Real zemach = monic_legendre(spin, z, r2);
  if (form == SpinFactors::zemach || form == SpinFactors::zemach_pole) return zemach;
  const Real p_star_over_p = sqrt(s / parent);
  if (form == SpinFactors::helicity)
    return zemach * power(p_star_over_p / 4, spin) / monic_factors.at(spin);
  const Real gamma = (parent + s - event.s(c)) / (2 * sqrt(s * parent));
  return zemach * power(p_star_over_p, spin) * boost_factor(spin, gamma);
}

Real bachelor_barrier(const TwoBodyDecay& decay, const Real& radius,
                      const DalitzConventions& conventions) {
  return barrier_factor(decay.orbital, in_frame_of_bachelor(decay.q_squared(), decay, conventions),
                        radius);
}

Real bachelor_barrier_at(const Real& pole, const Interval& reach, TwoBodyDecay nominal,
                         const Real& radius, const DalitzConventions& conventions) {
  const OutsidePole rule = conventions.outside_pole;
  nominal.s1 = square(rule == OutsidePole::effective_mass ? effective_mass(pole, reach) : pole);
  Real p_star_squared = abs(momentum_squared(nominal.s, nominal.s1, nominal.s2));
  if (rule == OutsidePole::zero) p_star_squared = if_positive(reach.high - pole, p_star_squared, 0);
  return barrier_factor(nominal.orbital, in_frame_of_bachelor(p_star_squared, nominal, conventions),
                        radius);
}

}  // namespace recharm
