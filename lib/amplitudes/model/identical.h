/// \file
/// Identical daughters, whose order in an event means nothing.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/amplitudes/kinematics/decay.h"
#include "lib/amplitudes/kinematics/events.h"

namespace recharm {

/// For each place in an event, the daughter that stands there.
using DaughterOrder = std::vector<std::size_t>;

/// Every order that exchanges only identical daughters, without the given one.
std::vector<DaughterOrder> exchanges_of(const Decay& decay);

/// The momenta of the events in that order.
Columns momenta_in_order(const Events& events, const DaughterOrder& order);

/// The same events with identical daughters by falling energy, however they were ordered.
Events with_identical_sorted(const Decay& decay, Events events);

}  // namespace recharm
