/// \file
/// Three-body events that a table gives as points of the Dalitz plot.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_layout.h"

namespace recharm {

/// Those of `m12sq`, `m13sq` and `m23sq` that the table has.
std::vector<std::string> squared_mass_columns(const TableReader& table);

/// The momenta of one row of the first columns. Three squared masses give the parent the mass that
/// their sum implies, and two its nominal one.
/// \throws InputError with the line, for a point outside the plot
Daughters momenta_of_point(const TableRows& table, std::size_t row, const EventLayout& layout,
                           const Decay& decay);

}  // namespace recharm
