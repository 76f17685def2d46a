/// \file
/// Selects, resamples and joins events.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/kinematics/events.h"

namespace recharm {

/// These events, in this order, with their weights and all else that they carry.
Events rows_of(const Events& events, const std::vector<std::size_t>& rows);

/// One event for each lot between 0 and 1, with a probability that follows its weight. The events
/// that are picked have no weights.
/// \pre No weight is negative, and one is positive.
Events picked_by_weight(const Events& events, const std::vector<double>& lots);

/// All of `first`, then all of `second`. What only one of the two carries is dropped.
Events joined(const Events& first, const Events& second);

}  // namespace recharm
