/// \file
/// Tells the owner of a refused event file what would read it. Nothing here decides how it is read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_layout.h"

namespace recharm {

/// For momenta that have a fault: the slip without which they would pass, if there is one.
/// \param sample some rows of their file, which show a slip that the resolution hides in one
std::string likely_cause(const Daughters& momenta, const std::vector<Daughters>& sample,
                         const Decay& decay, const EventLayout& layout);

/// The advice to take the daughters of these rows in another order, if they need that.
std::optional<std::string> better_order(const std::vector<Daughters>& rows, const Decay& decay,
                                        const EventLayout& layout);

}  // namespace recharm
