/// \file
/// Tells the owner of a refused event file what would read it. Nothing here decides how it is read.
#pragma once

#include <string>

#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_layout.h"

namespace recharm {

/// For momenta that have a fault: the slip without which they would pass, if there is one.
std::string likely_cause(const Daughters& momenta, const Decay& decay, const EventLayout& layout);

}  // namespace recharm
