/// \file
/// The transition of a D into hadrons of mass m and definite spin, at momentum transfer q^2.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "lib/amplitudes/model/model.h"
#include "lib/amplitudes/semileptonic/settings.h"

namespace recharm {

/// The invariants of the first step of the decay, in powers of GeV.
struct Recoil {
  Real parent_mass;
  Real s;  ///< Of the hadrons.
  Real q2;

  /// \f$p\cdot q\f$, with p the momentum of the hadrons.
  Real overlap() const { return (square(parent_mass) - s - q2) / 2; }
  /// \f$X = m_D\,|\vec p|\f$ in the frame of the D. It is never quite 0, so that it can divide.
  Real x() const { return sqrt(max(square(overlap()) - s * q2, 1e-14)); }
};

/// The polarisation of the W.
enum class Polarisation : std::uint8_t {
  parallel,       ///< \f$(H_+ + H_-)/2\f$
  perpendicular,  ///< \f$(H_+ - H_-)/2\f$
  longitudinal,   ///< \f$H_0\f$
  timelike,       ///< \f$H_t\f$
};

/// One summand of a helicity amplitude: `ratio` times `value`.
struct HelicityPart {
  Polarisation polarisation = Polarisation::parallel;
  Real value;
  Real ratio = 1;
};

/// Makes helicity amplitudes, and adds the parameters that they need.
///
/// For a vector, with \f$M = m_D + m\f$, \f$A_1(0) = 1\f$, \f$V(0) = r_V\f$ and \f$A_2(0) = r_2\f$:
/// \f[ H_\pm = M A_1 \mp \frac{2XV}{M},\quad
///     H_0 = \frac{p\cdot q\,M A_1 - 2X^2 A_2/M}{m\sqrt{q^2}},\quad
///     H_t = \frac{X\,[M A_1 - (m_D^2 - m^2) A_2/M]}{m\sqrt{q^2}}. \f]
/// An axial vector has \f$m_D - m\f$ for M, and \f$V_1\f$, \f$V_2 = r_V V_1\f$ and \f$-A\f$, with
/// \f$A(0) = r_A\f$, for \f$A_1\f$, \f$A_2\f$ and V. Spin 2 has one more factor \f$|\vec p|/m\f$.
/// Spin 0 has \f$H_0 = X f_+/\sqrt{q^2}\f$ and \f$H_t = (m_D^2 - m^2) f_+/2\sqrt{q^2}\f$.
/// These \f$H_t\f$ are those of Timelike::minimal.
///
/// Each H is in GeV. Those of a vector and a scalar follow EvtGen's model `EvtDToKpienu`, with the
/// ratios of arXiv:2403.10877. Those of an axial vector follow from Eq. (3) of arXiv:2503.02196.
/// Neither paper gives \f$H_t\f$, which is derived from the same currents.
class FormFactors {
 public:
  /// \param highest_q2 which each pole must lie above
  FormFactors(const FormFactorSettings& settings, Parameters& parameters, double highest_q2)
      : settings_(&settings), parameters_(&parameters), highest_q2_(highest_q2) {}

  /// \throws InputError for a number that is missing, or that puts a pole into the physical range
  std::vector<HelicityPart> amplitudes(int spin, int parity, const Recoil& recoil);

  /// The numbers of the settings that no amplitude has needed so far.
  std::vector<std::string> unused() const;
  std::vector<ConventionDescription> conventions() const;

 private:
  Real number(const std::string& key);
  Real pole(const std::string& key, const Real& q2);
  Real shape(const std::string& pole_key, const Recoil& recoil);

  const FormFactorSettings* settings_;
  Parameters* parameters_;
  double highest_q2_;
  std::set<std::string> used_;
};

}  // namespace recharm
