/// \file
/// The kinematic variables of a semileptonic decay.
#pragma once

#include <vector>

#include "lib/amplitudes/kinematics/momenta.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// Which daughter of a semileptonic decay is which.
struct Roles {
  std::vector<std::size_t> hadrons;  ///< In the order of the decay.
  std::size_t lepton = 0;
  std::size_t neutrino = 0;
};

/// `mass` (of the hadrons) in GeV, `q2` in GeV^2, and the angles. The manual's page on semileptonic
/// models draws them.
///
/// `cos_theta_l` is from the helicity_angle() of the charged lepton in the W. `cos_theta_k` is from
/// that of the heavier of two hadrons. Three hadrons have in its place the normal
/// \f$\vec p_{slow}\times\vec p_{fast}\f$ of the two lighter ones, as in the angular fit of
/// arXiv:2503.02196, and `cos_theta_n` has the same two in the order of the decay. `chi` is the
/// azimuth_between() that hadron or normal and the lepton, about the W.
/// \param event mirrored, if the parent is an antiparticle
std::vector<Variable> semileptonic_variables(const Decay& decay, const Roles& roles,
                                             const Momenta& event);

}  // namespace recharm
