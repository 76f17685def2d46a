/// \file
/// S waves that no Breit-Wigner describes. Everything is in powers of GeV and in radians.
#pragma once

#include <vector>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/dynamics/barrier.h"

namespace recharm {

/// \f$\rho = 2q/\sqrt s\f$ for two bodies. Below threshold it is \f$i|\rho|\f$.
Complex phase_space_factor(const Real& s, double mass1, double mass2);

struct FlatteChannel {
  Real coupling;  ///< In GeV.
  double mass1 = 0;
  double mass2 = 0;
};

/// The Flatté shape, \f$1/(m_0^2 - s - i m_0 \sum_k g_k \rho_k(s))\f$. Below its threshold a
/// channel is continued analytically, and shifts the mass instead of adding to the width.
Complex flatte(const Real& s, const Real& mass, const std::vector<FlatteChannel>& channels);

/// `mass`, `b1` and `g4pi` are in GeV, `b2` in 1/GeV, `a` and `s4pi` in GeV^2, and `slope4pi` in
/// 1/GeV^2.
struct SigmaConstants {
  Real mass;
  Real b1;
  Real b2;
  Real a;
  Real g4pi;
  Real s4pi;
  Real slope4pi;
};

/// The f0(500), with an Adler zero and a channel into four pions:
/// \f[ \frac{1}{M^2 - s - iM\left[g_1\,\rho_2(s)/\rho_2(M^2)
///         + g_{4\pi}\,\rho_4(s)/\rho_4(M^2)\right]},
///     \qquad g_1 = (b_1 + b_2 s)\,\frac{s - m_\pi^2/2}{M^2 - m_\pi^2/2}\,e^{(M^2 - s)/a}, \f]
/// with \f$\rho_2 = \sqrt{1 - 4m_\pi^2/s}\f$ and
/// \f$\rho_4 = \sqrt{1 - 16m_\pi^2/s}\,/\,(1 + e^{k(s_{4\pi} - s)})\f$, where k is `slope4pi`.
/// Each root is imaginary below its threshold. M must lie above both.
///
/// The form is that of BESIII's generator `EvtDToKSpipi0pi0`, for arXiv:2305.15879.
Complex sigma_shape(const Real& s, double pion_mass, const SigmaConstants& constants);

/// `background` is F, a plain number. The scattering length a and the range r are in 1/GeV.
struct LassConstants {
  Real mass;
  Real width;
  Real background;
  Real background_phase;
  Real resonance_phase;
  Real scattering_length;
  Real effective_range;
};

/// The K pi S wave: a resonance on an effective-range background of size F,
/// \f[ F \sin\delta_F\,e^{i\delta_F} + \sin\delta_R\,e^{i(\delta_R + 2\delta_F)},\qquad
///     \cot(\delta_F - \phi_F) = \frac{1}{aq} + \frac{rq}{2},\qquad
///     \cot(\delta_R - \phi_R) = \frac{m_0^2 - s}{m_0\Gamma(m)}. \f]
/// There is no factor m/q. Below threshold q is 0, so it keeps its value at threshold.
///
/// It is the form below Eq. (17) of arXiv:2503.02196, with R = 1. The two phases are defined as in
/// BESIII's generator `EvtDToKSpipi0pi0`.
Complex lass(const TwoBodyDecay& decay, const LassConstants& constants);

/// `slope` is a plain number. The scattering length a and the range b are in 1/GeV.
struct WatsonConstants {
  Real mass;
  Real width;
  Real slope;
  Real scattering_length;
  Real effective_range;
};

/// The K pi S wave of semileptonic analyses, \f$P(m)\,e^{i(\delta_B + \delta_R)}\f$. It has the
/// phase of elastic scattering, with both parts between 0 and pi:
/// \f[ \cot\delta_B = \frac{1}{aq} + \frac{bq}{2},\qquad
///     \cot\delta_R = \frac{m_0^2 - s}{m_0\Gamma(m)}. \f]
/// Below the resonance, \f$P = 1 + r\sqrt{s/(m_1 + m_2)^2 - 1}\f$, where r is `slope`. Above it, P
/// falls from that value as the modulus of a Breit-Wigner does. Below threshold q is 0.
///
/// The form is that of EvtGen's model `EvtDToKpienu`. arXiv:2403.10877 prints only its constants.
Complex watson(const TwoBodyDecay& decay, const WatsonConstants& constants);

}  // namespace recharm
