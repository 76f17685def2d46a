/// \file
/// Tells the owner of a refused event file what would read it. Nothing here decides how it is read.
#pragma once

#include <string>

#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_file.h"
#include "lib/base/columns/table_reader.h"

namespace recharm {

/// For a header without the columns that were asked for: the options under which the first rows are
/// instances of `decay`, or else the particles that it has. Empty if it has too few.
/// It uses up `table`.
std::string advice_on_header(TableReader& table, const Decay& decay);

/// For momenta that have a fault: the slip without which they would pass, if there is one.
std::string likely_cause(const Daughters& momenta, const Decay& decay,
                         const EventFileOptions& options);

}  // namespace recharm
