/// \file
/// The running width and the mass distribution of a resonance, on plain numbers.
#pragma once

namespace recharm {

/// A Breit-Wigner resonance whose width runs with the momentum of one two-body decay. Masses and
/// widths are in GeV, and the radius is in 1/GeV.
struct TwoBodyResonance {
  double mass = 0;
  double width = 0;
  double daughter_mass1 = 0;
  double daughter_mass2 = 0;
  int orbital = 0;
  double radius = 0;

  double threshold() const { return daughter_mass1 + daughter_mass2; }

  /// The running width of breit_wigner.h at the mass `m`; 0 below threshold.
  /// \throws NumericalError if the pole is not above threshold, where \f$q_0\f$ has no value
  /// \throws InputError as barrier_factor() does
  double running_width(double m) const;

  /// The distribution of \f$s = m^2\f$, which tends to \f$\delta(s - m_0^2)\f$ for a small width:
  /// \f$\frac1\pi\,\frac{m\,\Gamma(m)}{(s - m_0^2)^2 + m_0^2\,\Gamma^2(m)}\f$.
  /// It is in 1/GeV^2. Eqs. (26) to (29) of arXiv:1801.09582 have it with a misprint, a minus sign
  /// in the denominator.
  /// \throws NumericalError, InputError as running_width() does
  double spectral_density(double s) const;
  /// The same with \f$\Gamma_0\f$ for \f$\Gamma(m)\f$, and no threshold.
  double constant_width_density(double s) const;
};

}  // namespace recharm
