/// \file
/// Gives measured events the mass of their parent.
#pragma once

#include "lib/amplitudes/kinematics/decay.h"
#include "lib/amplitudes/kinematics/events.h"

namespace recharm {

/// Multiplies the three-momenta of each event by the one factor with which its energies add up to
/// the parent's mass. That keeps the angles in the parent's frame, and needs no covariance.
/// \pre The events are at rest and above threshold.
/// \return how far from 1 the furthest factor is
double constrain_parent_mass(Events& events, const Decay& decay);

}  // namespace recharm
