/// \file
/// Events as a table with the columns `E1,px1,py1,pz1,E2,...` in GeV, and perhaps `weight`,
/// `charge` and `background`. The manual's page on event files gives the format and the checks.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "lib/kinematics/decay.h"
#include "lib/kinematics/event_stream.h"

namespace recharm {

/// Reads events in any frame. They come back on their mass shells, in the rest frame of their sum,
/// and mirrored if their charge is -1. `-` is standard input.
/// \throws InputError if the table cannot be read or has no events, or a row is not an instance of
///   `decay`
Events read_events(const std::string& path, const Decay& decay);

/// The same in an EventSpool, so that the size of the file costs no memory.
/// \throws InputError as read_events() does
SharedStream stream_events(const std::string& path, const Decay& decay);

/// As read_events(), from the text of a file.
/// \param file the name that errors give
/// \throws InputError as read_events() does
Events parse_events(std::string_view text, const std::string& file, const Decay& decay);

/// Writes the fewest digits that identify each number. Conjugate events are mirrored back.
void write_events(std::ostream& out, const Events& events);

}  // namespace recharm
