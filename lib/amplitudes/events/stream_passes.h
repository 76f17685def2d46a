/// \file
/// Parallel passes over a stream of events, with the same result on any number of threads.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "lib/amplitudes/events/event_stream.h"

namespace recharm {

/// The `size` sums that `add` makes over the batches.
std::vector<double> sum_over(
    const EventStream& stream, std::size_t size,
    const std::function<void(const Events& batch, std::span<double> sums)>& add);

/// As picked_by_weight() does for events in memory.
Events picked_by_weight(const EventStream& stream, std::vector<double> lots);

}  // namespace recharm
