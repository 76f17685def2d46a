/// \file
/// Eqs. (23) to (31), with the numbers of Tables 2 and 4 and the PDG's masses of 2017.
#pragma once

#include <cmath>

#include "validation/by_hand.h"

namespace recharm::validation::by_hand {

inline constexpr double d0 = 1.86483;
inline constexpr double kaon = 0.493677;

inline constexpr Resonance k1_1270_to_kstar{1.272, 0.090, 0.89555, 0.13957061, 1.5};
inline constexpr Resonance k1_1270_to_rho{1.272, 0.090, 0.77526, kaon, 1.5};
inline constexpr Resonance k1_1400_to_kstar{1.403, 0.174, 0.89555, 0.13957061, 1.5};
inline constexpr Resonance k1_1400_to_rho{1.403, 0.174, 0.77526, kaon, 1.5};

/// The branching fraction of D0 -> K K1 for a stable K1 of mass m, where the decay constant times
/// the form factor is `current`.
inline double two_body(double m, double current) {
  const double coupling = 1.1663787e-5 * 0.97351 * 0.22506 * 1.08;  // G_F Vcs Vus a1
  const double d0_width = 6.582119514e-25 / 410.1e-15;
  return square(coupling * current) * std::pow(momentum(d0, m, kaon), 3) / (4 * pi * d0_width);
}

/// Eq. (23), for a decay constant of 1 GeV.
inline double plus(double m) { return two_body(m, form_factor(0.78, 1.05, 0.23, square(m / d0))); }

/// Eq. (24), for a form factor of 1.
inline double minus(double m) { return two_body(m, 0.1556); }

/// That form factor for the K1(1400), at a mixing angle.
inline double mixed_form_factor(double degrees) {
  const double x = square(kaon / d0);
  return std::cos(degrees * pi / 180) * form_factor(0.34, 1.44, 0.15, x) -
         std::sin(degrees * pi / 180) * form_factor(0.44, 0.80, 0.27, x);
}

/// Eqs. (26) to (29), without the branching fraction of the K1.
inline double wide(double (*rate)(double), const Resonance& k1) {
  return k1.folded(rate, d0 - kaon);
}

}  // namespace recharm::validation::by_hand
