/// \file
/// Finds which columns of a table hold the daughters' momenta, and in which unit.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/events/event_file.h"

namespace recharm {

struct EventLayout {
  /// E, px, py and pz of each daughter in turn, with an empty name for a missing energy. Or else two
  /// or three squared masses.
  std::vector<std::string> columns;
  std::vector<std::string> particles;  ///< As EventFileOptions::particles.
  MomentumUnit unit = MomentumUnit::gev;
  bool has_squared_masses = false;
};

/// What `options` leave open is found from the names and the first rows, and told to their `note`.
/// \throws InputError if there is no reading, or several, or a stream needs options. The message
///   gives those that would serve.
EventLayout find_layout(TableReader& table, const Decay& decay, const EventFileOptions& options);

/// \throws InputError that says that it has no events
[[noreturn]] void refuse_empty_table(const TableReader& table);

}  // namespace recharm
