/// \file
/// What WindowRates integrates.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "lib/amplitudes/semileptonic/semileptonic_model.h"
#include "lib/base/numerics/quadrature.h"

namespace recharm {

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

}  // namespace recharm
