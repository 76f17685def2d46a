/// \file
/// Recomputes and judges a selection of entries.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/ledger/examination.h"
#include "lib/verdicts/ledger/selection.h"

namespace recharm {

/// The verdicts on a selection. It points into its ledger, and must not outlive it.
struct Reproduction {
  std::vector<Assessment> entries;
  std::vector<Examination> findings;

  /// \throws std::out_of_range if it is not in the selection
  const Assessment& of(const Entry& entry) const;
  const Examination& of(const Finding& finding) const;

  /// Whether a field differs with no finding that explains it and still holds.
  bool is_unexplained(const FieldAssessment& field) const;
  bool has_unexplained() const;
};

/// \throws InputError, NumericalError as assess() does
Reproduction reproduce(const Ledger& ledger, const Selection& selection);

/// The same with assess_what_if(), so that an entry or a finding that fails stops no other.
Reproduction reproduce_what_if(const Ledger& ledger, const Selection& selection);

}  // namespace recharm
