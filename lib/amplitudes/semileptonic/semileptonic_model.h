/// \file
/// Builds the model of a semileptonic decay.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "lib/amplitudes/model/model.h"
#include "lib/amplitudes/semileptonic/settings.h"
#include "lib/base/numerics/quadrature.h"

namespace recharm {

/// The helicities -1, 0 and +1 of the hadrons.
template <typename T>
using ByHelicity = std::array<T, 3>;

/// The rate with all angles integrated out, in factors.
struct ReducedRate {
  double lepton_mass = 0;
  std::vector<double> hadron_masses;
  std::vector<Channel> channels;        ///< Among the hadrons alone.
  std::vector<Peak> peaks;              ///< In their mass.
  std::vector<std::string> resonances;  ///< With which the first chain of each amplitude starts.
  std::vector<int> spins;               ///< Of each amplitude.
  /// For k up to j, spin_summed_product() of the hadronic parts of amplitudes j and k, in the
  /// momenta of the hadrons alone.
  std::vector<std::vector<Complex>> products;
  /// For each spin, all else that goes with \f$ds\,dq^2\f$, in the inputs s and \f$q^2\f$.
  /// With \f$\delta = m_\ell^2/q^2\f$ and the amplitudes of FormFactors, that of helicity
  /// \f$\lambda\f$ is
  /// \f[ w_\lambda\,\frac{X q^2 (1 - \delta)^2}{192\pi^4 m_D^3}
  ///     \left[(1 + \delta/2)\,H_\lambda^2 + \frac32\,\delta\,H_t^2\right], \f]
  /// where only \f$\lambda = 0\f$ has \f$H_t\f$. For spins 0, 1 and 2, \f$w_0\f$ is 1, 1/3 and
  /// 2/15, and \f$w_\pm\f$ is 0, 1/3 and 1/10.
  std::array<ByHelicity<Real>, 3> production;
};

struct SemileptonicModel {
  /// \f$\int I\,d\Phi\f$ is the rate over \f$G_F^2 |V|^2 F(0)^2\f$, where F is \f$A_1\f$ or
  /// \f$V_1\f$.
  Model model;
  /// The library's own. Its formulas have the parameters of `model`.
  std::shared_ptr<const ReducedRate> reduced;
  std::optional<AbsoluteScale> absolute;
};

/// Whether the daughters hold a lepton.
bool is_semileptonic(const HadronicDefinition& definition);

/// The decay of a charmed meson into two or three spinless mesons, a massive lepton, and its
/// neutrino. Each chain starts with the resonance that the hadrons form, of spin 0, 1 or 2. For an
/// axial meson the amplitude is Eq. (2) of arXiv:2503.02196.
///
/// A Breit-Wigner or Gounaris-Sakurai resonance into two hadrons is given the coupling g that its
/// width and its `share` B, by default that of isospin, imply:
/// \f$m_0\Gamma_0 B = g^2\,\Phi_2 \sum_\lambda |T_\lambda|^2/[2(2J + 1)]\f$, where T is its decay
/// vertex at the pole. Its magnitude is then its form factor, in units of the first. Every other
/// chain is as in a hadronic model. An anti-D has the amplitudes of the mirrored event.
///
/// \throws InputError with the place and the cause, for anything that is not such a model
SemileptonicModel build_semileptonic_model(const HadronicDefinition& definition,
                                           const SemileptonicSettings& settings);

}  // namespace recharm
