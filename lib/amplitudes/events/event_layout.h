/// \file
/// Finds which columns of a table hold the daughters' momenta, and in which unit.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/events/event_file.h"

namespace recharm {

struct EventLayout {
  std::vector<std::string> columns;    ///< E, px, py and pz of each daughter in turn.
  std::vector<std::string> particles;  ///< As EventFileOptions::particles.
  MomentumUnit unit = MomentumUnit::gev;
};

/// What `options` leave open is found from the names and the first rows, and told to their `note`.
/// \throws InputError if there is no reading, or several, or a stream needs options. The message
///   gives those that would serve.
EventLayout find_layout(TableReader& table, const Decay& decay, const EventFileOptions& options);

/// A column of particle numbers that has both signs in the first rows, or else an empty name.
std::string likely_charge_column(TableReader& table, const EventLayout& layout);

}  // namespace recharm
