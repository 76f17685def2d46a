/// \file
/// Tables of verdicts for a terminal.
#pragma once

#include <cstdint>
#include <ostream>

#include "lib/verdicts/formulas/review.h"

namespace recharm {

enum class Detail : std::uint8_t {
  headlines,   ///< For each paper its main results, its weightiest findings and its counts.
  recomputed,  ///< Also all rows that are recomputed, and all findings.
  everything,  ///< Also those that are taken.
};

/// What `recharm reproduce` prints for whole papers.
void write_overview(std::ostream& out, const Ledger& ledger, const Reproduction& reproduction,
                    Detail detail);

/// Every row of a small selection, with its findings and the conventions chosen by result.
void write_rows(std::ostream& out, const Reproduction& reproduction);

/// What `recharm check` prints: counts, the recomputed rows, then a sentence on each that differs.
/// \param with_taken whether to show the entries that are not recomputed
void write_review(std::ostream& out, const Ledger& ledger, const Review& review, bool with_taken);

/// The rows of `changed` beside those of `original`, which must hold the same selection.
/// \param all whether to show the rows that did not change, too
void write_what_if(std::ostream& out, const Ledger& changed_ledger, const Ledger& original_ledger,
                   const Reproduction& changed, const Reproduction& original, bool all);

}  // namespace recharm
