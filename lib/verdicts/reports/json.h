/// \file
/// The JSON of each command: in GeV, radians, seconds and plain fractions, with `null` for what
/// an entry lacks. The manual's page on commands lists the keys.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "lib/verdicts/formulas/review.h"
#include "lib/verdicts/ledger/scan.h"
#include "lib/verdicts/reports/citation.h"
#include "lib/verdicts/reports/listing.h"

namespace recharm {

void write_json(std::ostream& out, const Ledger& ledger, const Review& review);
/// The same, with the formulas, the parts of each tolerance, and the error budgets.
void write_explanation_json(std::ostream& out, const Ledger& ledger, const Review& review);
/// Each cell as text.
void write_json(std::ostream& out, const Listing& listing);
/// What the ledger says of each entry, under the keys of a review.
void write_entries_json(std::ostream& out, const Selection& selection);
void write_particles_json(std::ostream& out);
void write_json(std::ostream& out, const Scan& scan);
void write_json(std::ostream& out, const Citation& citation);
/// What a command has written, as `files`.
void write_files_json(std::ostream& out, const std::vector<std::string>& files);

}  // namespace recharm
