/// \file
/// The number by which a fit file tells that its model has been changed.
#pragma once

#include "lib/amplitudes/kinematics/events.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// An event of no special symmetry that depends on the masses alone. Fit files store the intensity
/// there, so it must never change, and it owes nothing to a generator.
Events probe_event(const Decay& decay);

/// The intensity at that event.
double probe_of(const Model& model);

}  // namespace recharm
