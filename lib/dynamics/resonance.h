#pragma once

namespace recharm {

/// A Breit-Wigner resonance whose width runs with the momentum of one two-body decay. GeV throughout.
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
  double running_width(double m) const;

  /// The distribution of \f$s = m^2\f$, which tends to \f$\delta(s - m_0^2)\f$ for a small width:
  /// \f$\frac1\pi\,\frac{m\,\Gamma(m)}{(s - m_0^2)^2 + m_0^2\,\Gamma^2(m)}\f$.
  /// \throws NumericalError as running_width() does
  double spectral_density(double s) const;
  /// The same with \f$\Gamma_0\f$ for \f$\Gamma(m)\f$, and no threshold.
  double constant_width_density(double s) const;
};

}  // namespace recharm
