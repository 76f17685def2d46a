/// \file
/// Selects and joins events.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/amplitudes/kinematics/events.h"

namespace recharm {

/// Calls `action` with each member of Events that is empty or has an element for each event.
template <typename Action>
void for_each_extra(const Action& action) {
  action(&Events::weights);
  action(&Events::charges);
  action(&Events::backgrounds);
  action(&Events::lines);
}

/// These events, in this order, with their weights and all else that they carry.
Events rows_of(const Events& events, const std::vector<std::size_t>& rows);

/// The same for `count` events from `first` on.
Events part_of(const Events& events, std::size_t first, std::size_t count);

/// Overwrites the rows from `first` on with `part`, in all that `events` carries.
void copy_into(Events& events, std::size_t first, const Events& part);

/// One part after the other. What only some of them carry is dropped.
Events joined(std::vector<Events> parts);
inline Events joined(const Events& first, const Events& second) { return joined({first, second}); }

}  // namespace recharm
