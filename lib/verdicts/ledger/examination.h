/// \file
/// Computes the evidence of a finding.
#pragma once

#include <optional>
#include <vector>

#include "lib/verdicts/ledger/assessment.h"

namespace recharm {

/// One piece of evidence, computed.
struct Exhibit {
  const Evidence* evidence = nullptr;
  double value = 0;
  std::optional<FieldAssessment> comparison;  ///< If it is held against a printed field.
  bool as_expected = false;
};

/// A finding with its evidence computed. It points into its ledger, and must not outlive it.
struct Examination {
  const Finding* finding = nullptr;
  std::vector<FieldAssessment> explained;  ///< The fields that it says disagree.
  std::vector<Exhibit> exhibits;
  bool has_failed = false;  ///< Its evidence could not be computed, so it does not hold.

  /// Whether each explained field misses its printed number, and each exhibit is as expected.
  bool holds() const;
};

/// \throws InputError, NumericalError as assess() does
Examination examine(const Ledger& ledger, const Finding& finding);

}  // namespace recharm
