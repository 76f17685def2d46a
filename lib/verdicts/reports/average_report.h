/// \file
/// What `recharm average` shows. The average is rounded by pdg_rounded().
#pragma once

#include <ostream>
#include <string>

#include "lib/base/document/document.h"
#include "lib/verdicts/averages/combination.h"

namespace recharm {

/// What to say of a poor chi-square; empty for a fair one.
std::string disagreement_of(const Combination& combination);

/// The items, the average, and each assumption behind it.
Document average_document(const Combination& combination);

void write_average_json(std::ostream& out, const Combination& combination);

/// A row for each item, then one for the average. The numbers are in the units of the JSON.
void write_average_csv(std::ostream& out, const Combination& combination);

/// The items above one another, on the band of the average.
/// \throws InputError as write_figure() does
void write_average_plot(const std::string& path, const Combination& combination);

}  // namespace recharm
