/// \file
/// Verdicts for a referee's report, a review or a spreadsheet.
#pragma once

#include <ostream>
#include <vector>

#include "lib/base/document/document.h"
#include "lib/verdicts/formulas/review.h"

namespace recharm {

/// A neutral sentence on each number that differs with no finding: what is printed, what follows
/// from which inputs, by what factor they differ, and what would mend it.
std::vector<Spans> questions(const Ledger& ledger, const Review& review);

/// Counts, those sentences, a table for each paper, and the notes on its rows.
/// \param with_taken whether to show the entries that are not recomputed
Document verdict_document(const Ledger& ledger, const Review& review, bool with_taken);

/// A row for each value and each error. The numbers are in the units of the JSON.
void write_verdict_csv(std::ostream& out, const Ledger& ledger, const Review& review);

}  // namespace recharm
