/// \file
/// Blatt-Weisskopf barrier factors, and the momenta that they depend on.
#pragma once

#include <optional>

#include "lib/amplitudes/codegen/real.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

/// The highest orbital angular momentum that has a barrier factor.
inline constexpr int highest_wave = 4;

/// The Blatt-Weisskopf factor \f$X_L\f$ without its \f$q^L\f$, normalised to 1 at \f$q = 0\f$. With
/// \f$z = (qR)^2\f$ it is 1, \f$(1+z)^{-1/2}\f$ and \f$(1 + z/3 + z^2/9)^{-1/2}\f$ for L = 0, 1, 2.
/// Divided by its value at \f$q_0\f$, it is Eq. (15) of arXiv:2503.02196.
/// For L = 3 and 4 the brackets hold \f$(225 + 45z + 6z^2 + z^3)/225\f$ and
/// \f$(11025 + 1575z + 135z^2 + 10z^3 + z^4)/11025\f$.
/// \param q_squared in GeV^2, and not negative
/// \param radius R in 1/GeV
/// \throws InputError for any other L
Real barrier_factor(int orbital, const Real& q_squared, const Real& radius);

/// The mass at which Laura++ takes the momenta of a pole. Outside `reach`, which has the middle c and
/// the length d, it is \f$c + (d/2)\tanh[(m_0 - c)/d]\f$, and inside it is the pole's.
Real effective_mass(const Real& pole, const Interval& reach);

/// A decay into two bodies, with the squared masses that the three have in the event.
/// They are in GeV^2, and a radius is in 1/GeV. The barriers throw as barrier_factor() does.
struct TwoBodyDecay {
  Real s;
  Real s1;
  Real s2;
  int orbital = 0;
  std::optional<Interval> reach;  ///< If it is set, a pole counts with its effective_mass().

  /// \f$q^2\f$ of the daughters; 0 below threshold.
  Real q_squared() const;
  /// \f$|q_0^2|\f$: the same for a parent of mass `pole`. The modulus keeps it defined for a pole
  /// below threshold. It is never less than (1 keV)^2, so that a quotient by it stays finite.
  /// If a daughter is a resonance, each event has its own threshold. A fit then keeps that kink in
  /// place while it moves the pole, and puts it at the fitted pole in the end.
  Real q_squared_at(const Real& pole) const;

  /// \f$X_L(q)\f$.
  Real barrier(const Real& radius) const;
  /// \f$X_L(q)/X_L(q_0)\f$.
  Real barrier_from(const Real& pole, const Real& radius) const;
};

}  // namespace recharm
