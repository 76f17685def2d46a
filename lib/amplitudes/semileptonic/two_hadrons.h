/// \file
/// The momenta and the phase space of two hadrons of a given total mass.
#pragma once

#include <numbers>
#include <vector>

#include "lib/amplitudes/kinematics/momenta.h"
#include "lib/amplitudes/kinematics/two_body.h"

namespace recharm {

/// Two bodies back to back in their rest frame, for a spin-summed rate that has no angle.
/// With their momentum q and their mass m, the phase space is \f$\Phi_2 = q/(4\pi m)\f$.
struct TwoHadrons {
  TwoHadrons(const Real& mass, const std::vector<double>& masses) : momenta(masses) {
    const Real s1 = square(masses.at(0));
    const Real s2 = square(masses.at(1));
    const Real q = sqrt(max(momentum_squared(square(mass), s1, s2), 0));
    const Real energy = (square(mass) + s1 - s2) / (2 * mass);
    momenta = Momenta(masses, {{energy, 0, 0, q}, {mass - energy, 0, 0, -q}});
    phase_space = q / (4 * std::numbers::pi * mass);
  }

  Momenta momenta;
  Real phase_space;
};

}  // namespace recharm
