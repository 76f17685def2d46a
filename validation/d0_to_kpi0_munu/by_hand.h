/// \file
/// The rates of D0 -> K- pi0 l+ nu in helicity amplitudes, with the three angles integrated in closed
/// form. They are over G_F^2 |Vcs|^2 A1(0)^2, and have the numbers of Table 2, A0 = A3 and f0 = f+.
#pragma once

#include <cmath>
#include <utility>

#include "validation/by_hand.h"

namespace recharm::validation::by_hand {

inline constexpr double d0 = 1.86484;
inline constexpr double kaon = 0.493677;
inline constexpr double pi0 = 0.1349768;
inline constexpr double muon = 0.1056583755;
inline constexpr double electron = 0.00051099895;

/// The width for hadrons of mass m. `squares`(q^2, p) gives the sum of the squared amplitudes for the
/// three helicities of the W, and the square of the time-like one, each times q^2.
template <typename Function>
double width_at_mass(double m, double lepton, const Function& squares) {
  const auto at = [&](double q2) {
    const double p = momentum(d0, m, std::sqrt(q2));
    const double delta = square(lepton) / q2;
    const auto [space, time] = squares(q2, p);
    return p * square(1 - delta) * ((1 + delta / 2) * space + 1.5 * delta * time);
  };
  return integral(at, square(lepton), square(d0 - m)) / (96 * pi * pi * pi * square(d0));
}

/// A third of the K* decay to K- pi0.
inline double p_wave_rate(double lepton) {
  const Resonance kstar{0.89289, 0.04765, kaon, pi0, 3.07};
  const auto at_mass = [&](double m) {
    const auto squares = [&](double q2, double p) {
      const double a1 = (d0 + m) / (1 - q2 / square(2.5));
      const double a2 = 0.76 / (d0 + m) / (1 - q2 / square(2.5));
      const double v = 1.37 / (d0 + m) / (1 - q2 / square(2.1));
      const double zero = ((square(d0) - square(m) - q2) * a1 - square(2 * d0 * p) * a2) / (2 * m);
      const double time = d0 * p * (a1 - (square(d0) - square(m)) * a2) / m;
      return std::pair(2 * q2 * (square(a1) + square(2 * d0 * p * v)) + square(zero), square(time));
    };
    const double spectrum = kstar.mass * kstar.width_at(m) / (pi * kstar.denominator(m));
    return 2 * m * spectrum / 3 * width_at_mass(m, lepton, squares);
  };
  return integral(at_mass, kstar.threshold(), d0 - lepton);
}

/// The phase of the S wave drops out. Its size, and the scale of r_S, are those of BESIII's generator
/// for the D+, so this checks the integration and not that convention.
inline double s_wave_rate(double lepton) {
  const Resonance scalar{1.425, 0.270, kaon, pi0, 0, false};
  const auto rise = [&](double m) { return 1 + 0.08 * std::sqrt(square(m / (kaon + pi0)) - 1); };
  const auto at_mass = [&](double m) {
    const auto squares = [&](double q2, double p) {
      const double f = 1 / (1 - q2 / square(2.5));
      return std::pair(square(d0 * p * f), square((square(d0) - square(m)) * f / 2));
    };
    const double size = m < scalar.mass ? rise(m)
                                        : rise(scalar.mass) * scalar.mass * scalar.width /
                                              std::sqrt(scalar.denominator(m));
    const double spectrum = square(8.40 * size) * momentum(m, kaon, pi0) / (8 * pi * pi * m);
    return 2 * m * spectrum * width_at_mass(m, lepton, squares);
  };
  return integral(at_mass, scalar.threshold(), scalar.mass) +
         integral(at_mass, scalar.mass, d0 - lepton);
}

}  // namespace recharm::validation::by_hand
