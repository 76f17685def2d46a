/// \file
/// What the tests calculate with when they check a number without the library. This file and its
/// namesake in each paper's folder use none of Recharm, and read no number from the ledger.
/// Masses are in GeV.
#pragma once

#include <cmath>
#include <numbers>

namespace recharm::validation::by_hand {

using std::numbers::pi;

inline double square(double x) { return x * x; }

/// The midpoint rule in u, with x = low + (high - low) sin^2 u. That smooths the square roots of
/// phase space at both ends.
template <typename Function>
double integral(const Function& f, double low, double high) {
  constexpr int steps = 200;
  constexpr double step = pi / 2 / steps;
  double sum = 0;
  for (int i = 0; i < steps; ++i) {
    const double u = (i + 0.5) * step;
    sum += f(low + (high - low) * square(std::sin(u))) * std::sin(2 * u);
  }
  return sum * (high - low) * step;
}

/// Of the daughters `a` and `b`, in the frame of their parent.
inline double momentum(double parent, double a, double b) {
  const double s = square(parent);
  return std::sqrt((s - square(a + b)) * (s - square(a - b))) / (2 * parent);
}

/// A Breit-Wigner that decays to the daughters `a` and `b`, in a P wave or an S wave.
struct Resonance {
  double mass = 0;
  double width = 0;
  double a = 0;
  double b = 0;
  double radius = 0;
  bool is_p_wave = true;

  double threshold() const { return a + b; }

  /// Eqs. (30) and (31) of arXiv:1801.09582.
  double width_at(double m) const {
    const double k = momentum(m, a, b);
    const double k0 = momentum(mass, a, b);
    const double barrier = square(k / k0) * (1 + square(radius * k0)) / (1 + square(radius * k));
    return width * (mass / m) * (k / k0) * (is_p_wave ? barrier : 1);
  }

  /// One over the squared modulus of the propagator.
  double denominator(double m) const {
    return square(square(mass) - square(m)) + square(mass * width_at(m));
  }

  /// The integral of `rate`(m) up to `highest`, with the weight of Eq. (26) of arXiv:1801.09582 and
  /// a plus sign in its denominator.
  template <typename Function>
  double folded(const Function& rate, double highest) const {
    return integral(
        [&](double m) { return 2 * m * rate(m) * m * width_at(m) / (pi * denominator(m)); },
        threshold(), highest);
  }
};

/// Eq. (25) of arXiv:1801.09582, at x = q^2 / m_D^2.
inline double form_factor(double at_zero, double a, double b, double x) {
  return at_zero / (1 - a * x + b * x * x);
}

}  // namespace recharm::validation::by_hand
