/// \file
/// The three waves of D+ -> K* rho by Eqs. (7) and (8), with the PDG's numbers of 2024.
///
/// Over the angles, the three helicities are orthogonal and have equal norms. Up to a constant for
/// each wave, (H+, H0, H-) is (1, -g, 1) for S, q (1, 0, -1) for P and -q^2 (1, 2g, 1) for D. Here q
/// is the momentum of either meson, and g the product of their Lorentz factors. So the P wave
/// interferes with neither of the others, and two masses are left to integrate over.
#pragma once

#include <cmath>

#include "validation/by_hand.h"

namespace recharm::validation::by_hand {

inline constexpr double dp = 1.86966;
inline constexpr double kaon = 0.493677;
inline constexpr double pion = 0.13957039;
inline constexpr double pi0 = 0.1349768;

/// One over the squared modulus of the shape of Gounaris and Sakurai, up to a constant: Eqs. (16) and
/// (17) of arXiv:2503.02196, with the mean mass of the two pions.
inline double rho_denominator(const Resonance& rho, double m) {
  const auto h = [&](double mass) {
    const double k = momentum(mass, rho.a, rho.b);
    return 2 * k / (pi * mass) * std::log((mass + 2 * k) / rho.threshold());
  };
  const double s0 = square(rho.mass);
  const double k0 = momentum(rho.mass, rho.a, rho.b);
  const double slope = h(rho.mass) * (1 / (8 * k0 * k0) - 1 / (2 * s0)) + 1 / (2 * pi * s0);
  const double f = rho.width * s0 / std::pow(k0, 3) *
                   (square(momentum(m, rho.a, rho.b)) * (h(m) - h(rho.mass)) +
                    (s0 - square(m)) * square(k0) * slope);
  return square(s0 - square(m) + f) + square(rho.mass * rho.width_at(m));
}

/// One K* rho mode, with the fit fractions of Table I and the phase of its D wave against its S wave.
struct Waves {
  Resonance kstar;
  Resonance rho;
  double s_fraction = 0;
  double p_fraction = 0;
  double d_fraction = 0;
  double phase = 0;

  /// The integral of f(q^2, g^2) over phase space and both line shapes. The D+ has no barrier.
  template <typename Function>
  double over_masses(const Function& f) const {
    const auto decay = [](const Resonance& meson, double m) {
      const double k = momentum(m, meson.a, meson.b);
      return k * k * k / (1 + square(meson.radius * k));
    };
    const auto at_rho_mass = [&](double m2) {
      const auto at_kstar_mass = [&](double m1) {
        const double q2 = square(momentum(dp, m1, m2));
        const double g2 = (1 + q2 / square(m1)) * (1 + q2 / square(m2));
        return f(q2, g2) * std::sqrt(q2) * decay(kstar, m1) / kstar.denominator(m1);
      };
      return integral(at_kstar_mass, kstar.threshold(), dp - m2) * decay(rho, m2) /
             rho_denominator(rho, m2);
    };
    return integral(at_rho_mass, rho.threshold(), dp - kstar.threshold());
  }

  /// The size of each coupling: the root of its fraction over the norm of its wave.
  double s_coupling() const {
    return std::sqrt(s_fraction / over_masses([](double, double g2) { return 2 + g2; }));
  }
  double d_coupling() const {
    return std::sqrt(d_fraction /
                     over_masses([](double q2, double g2) { return q2 * q2 * (2 + 4 * g2); }));
  }

  /// Eq. (10) for the S and the D wave.
  double interference() const {
    return 2 * s_coupling() * d_coupling() * std::cos(phase) *
           over_masses([](double q2, double g2) { return q2 * (2 * g2 - 2); });
  }

  double fraction() const { return s_fraction + p_fraction + d_fraction + interference(); }

  /// Eq. (9).
  double longitudinal_fraction() const {
    const double s = s_coupling();
    const double d = d_coupling();
    const auto squared_h0 = [&](double q2, double g2) {
      return g2 * (s * s + 4 * s * d * q2 * std::cos(phase) + square(2 * d * q2));
    };
    return over_masses(squared_h0) / fraction();
  }
};

inline constexpr Waves kstar0_rho{.kstar = {0.89555, 0.0473, kaon, pion, 3},
                                  .rho = {0.77511, 0.1491, pion, pi0, 3},
                                  .s_fraction = 0.149,
                                  .p_fraction = 0.171,
                                  .d_fraction = 0.084,
                                  .phase = 3.84};
inline constexpr Waves kstarp_rho{.kstar = {0.89167, 0.0514, kaon, pi0, 3},
                                  .rho = {0.77526, 0.1474, pion, pion, 3},
                                  .s_fraction = 0.045,
                                  .p_fraction = 0.095,
                                  .d_fraction = 0.026,
                                  .phase = 1.08 - 2.62};

}  // namespace recharm::validation::by_hand
