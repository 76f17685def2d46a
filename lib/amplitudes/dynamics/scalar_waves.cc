#include "lib/amplitudes/dynamics/scalar_waves.h"

#include "lib/amplitudes/dynamics/breit_wigner.h"

namespace recharm {
namespace {

// With a complex width, whose imaginary part moves the pole.
Complex propagator(const Real& s, const Real& mass, const Complex& width) {
  return breit_wigner(s - mass * width.im, mass, width.re);
}

// exp(2 i delta), where delta is `offset` plus the argument of z.
Complex doubled_phase(const Complex& z, const Real& offset) {
  return polar(1, 2 * offset) * (z * z * (1 / norm(z)));
}

// sin(delta) exp(i delta), from exp(2 i delta).
Complex elastic_amplitude(const Complex& doubled) { return {doubled.im / 2, (1 - doubled.re) / 2}; }

}  // namespace

Complex phase_space_factor(const Real& s, double mass1, double mass2) {
  const Real above = s - square(mass1 + mass2);
  const Real size = sqrt(abs(above * (s - square(mass1 - mass2)))) / s;
  return {if_positive(above, size, 0), if_positive(above, 0, size)};
}

Complex flatte(const Real& s, const Real& mass, const std::vector<FlatteChannel>& channels) {
  Complex width;
  for (const auto& [coupling, mass1, mass2] : channels) {
    width = width + coupling * phase_space_factor(s, mass1, mass2);
  }
  return propagator(s, mass, width);
}

Complex sigma_shape(const Real& s, double pion_mass, const SigmaConstants& constants) {
  const auto rho2 = [&](const Real& at) { return phase_space_factor(at, pion_mass, pion_mass); };
  const auto rho4 = [&](const Real& at) {
    return phase_space_factor(at, 2 * pion_mass, 2 * pion_mass) *
           (1 / (1 + exp(constants.slope4pi * (constants.s4pi - at))));
  };
  const Real s0 = square(constants.mass);
  const double adler_zero = pion_mass * pion_mass / 2;
  const Real g1 = (constants.b1 + constants.b2 * s) * (s - adler_zero) / (s0 - adler_zero) *
                  exp((s0 - s) / constants.a);
  return propagator(s, constants.mass,
                    g1 / rho2(s0).re * rho2(s) + constants.g4pi / rho4(s0).re * rho4(s));
}

Complex lass(const TwoBodyDecay& decay, const LassConstants& constants) {
  const Real& a = constants.scattering_length;
  const Real q2 = decay.q_squared();
  const Complex background = doubled_phase(
      {2 + a * constants.effective_range * q2, 2 * a * sqrt(q2)}, constants.background_phase);
  const Real width = running_width(decay, constants.mass, constants.width, 0);
  const Complex resonance = doubled_phase(
      {square(constants.mass) - decay.s, constants.mass * width}, constants.resonance_phase);
  return constants.background * elastic_amplitude(background) +
         elastic_amplitude(resonance) * background;
}

Complex watson(const TwoBodyDecay& decay, const WatsonConstants& constants) {
  const auto& [mass, width, slope, a, b] = constants;
  const Real q2 = decay.q_squared();
  // With the sign of a in the real part, the phase stays between 0 and pi.
  const Complex background{if_positive(-a, -1, 1) * (2 + a * b * q2), 2 * abs(a) * sqrt(q2)};
  const Complex resonance{square(mass) - decay.s, mass * running_width(decay, mass, width, 0)};

  const Real threshold = square(sqrt(decay.s1) + sqrt(decay.s2));
  const Real rise = 1 + slope * sqrt(max(min(decay.s, square(mass)) / threshold - 1, 0));
  const Real fall = if_positive(decay.s - square(mass), mass * width / sqrt(norm(resonance)), 1);
  return background * resonance * (rise * fall / sqrt(norm(background) * norm(resonance)));
}

}  // namespace recharm
