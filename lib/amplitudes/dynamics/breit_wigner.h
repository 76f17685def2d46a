/// \file
/// Single resonances. Masses and widths are in GeV, and radii in 1/GeV. No line shape includes the
/// barrier of its decay vertex.
#pragma once

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/dynamics/barrier.h"

namespace recharm {

/// \f$1/(m_0^2 - s - i m_0 \Gamma)\f$, for a width that is constant or runs. It has no threshold.
/// This is the relativistic Breit-Wigner, in 1/GeV^2. That of arXiv:2503.02196 has the opposite
/// sign.
Complex breit_wigner(const Real& s, const Real& mass, const Real& width);

/// \f$\Gamma(m) = \Gamma_0\,(m_0/m)\,(q/q_0)^{2L+1}\,[X_L(q)/X_L(q_0)]^2\f$.
///
/// It stands below Eq. (16) of arXiv:2503.02196, and for L = 1 is Eq. (30) of arXiv:1801.09582.
///
/// It is 0 below threshold. \f$q_0\f$ is the root of TwoBodyDecay::q_squared_at(), and so has a
/// value for a pole below threshold too. As a pole nears its threshold the width grows without
/// bound, and the Breit-Wigner goes to zero instead of growing a false peak.
/// \throws InputError as barrier_factor() does
Real running_width(const TwoBodyDecay& decay, const Real& mass, const Real& width,
                   const Real& radius);

/// The Gounaris-Sakurai shape of a P wave into two pions,
/// \f$(1 + d\,\Gamma_0/m_0)/(m_0^2 - s + f(s) - i m_0 \Gamma(m))\f$, with running_width() and
/// \f[ f = \frac{\Gamma_0 m_0^2}{q_0^3}
///         \left[q^2 (h(m) - h(m_0)) + (m_0^2 - s)\,q_0^2\,h'(m_0)\right],
///     \qquad h = \frac{2q}{\pi m}\ln\frac{m + 2q}{2\mu}. \f]
/// \f$\mu\f$ is the mean mass of the daughters, \f$h' = dh/ds\f$, and d makes the shape
/// \f$1/m_0^2\f$ at s = 0. Below threshold q is 0. The pole must lie above threshold.
///
/// These are Eqs. (16) and (17) of arXiv:2503.02196, which prints \f$dh/dm\f$ for \f$h'\f$.
Complex gounaris_sakurai(const TwoBodyDecay& decay, const Real& mass, const Real& width,
                         const Real& radius);
/// The same with f and d of `pions`, which may have other daughters than the running width.
Complex gounaris_sakurai(const TwoBodyDecay& decay, const TwoBodyDecay& pions, const Real& mass,
                         const Real& width, const Real& radius);
/// Its \f$1 + d\,\Gamma_0/m_0\f$.
Real gounaris_sakurai_numerator(const TwoBodyDecay& pions, const Real& mass, const Real& width);

/// The factor \f$\sqrt k\f$ that gives the square of a Breit-Wigner of constant width the area 1
/// over the mass: \f$k = (2\sqrt2/\pi)\,m_0\Gamma\gamma/\sqrt{m_0^2 + \gamma}\f$, with
/// \f$\gamma = m_0\sqrt{m_0^2 + \Gamma^2}\f$.
Real unit_area_factor(const Real& mass, const Real& width);
/// The same on the principal branch.
Complex unit_area_factor(const Real& mass, const Complex& width);

/// \f$\rho = 2q/\sqrt s\f$ for two bodies. Below threshold it is \f$i|\rho|\f$.
Complex phase_space_factor(const Real& s, double mass1, double mass2);

}  // namespace recharm
