/// \file
/// An event that counts twice makes the errors of a fit too small.
#pragma once

#include <cstddef>

#include "lib/amplitudes/events/event_stream.h"

namespace recharm {

/// \throws InputError if more than a hundredth of either sample is in the other too
void expect_other_events(const NamedEvents& data, const NamedEvents& earlier);

/// How many events repeat an earlier one.
std::size_t repeated_in(const Events& events);

}  // namespace recharm
