#pragma once

#include <vector>

#include "lib/kinematics/momenta.h"
#include "lib/model/model.h"

namespace recharm {

/// Which daughter of a semileptonic decay is which.
struct Roles {
  std::vector<std::size_t> hadrons;  ///< In the order of the decay.
  std::size_t lepton = 0;
  std::size_t neutrino = 0;
};

/// `mass` (of the hadrons), `q2` and the angles. The manual's page on semileptonic models draws them.
/// \param event mirrored, if the parent is an antiparticle
std::vector<Variable> semileptonic_variables(const Decay& decay, const Roles& roles,
                                             const Momenta& event);

}  // namespace recharm
