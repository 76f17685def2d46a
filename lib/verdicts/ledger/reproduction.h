/// \file
/// Picks entries and findings by name, and judges the entries and the evidence of the findings.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "lib/verdicts/ledger/assessment.h"

namespace recharm {

/// Some entries of a ledger, and the findings that go with them, each in the order of the files.
struct Selection {
  std::vector<const Entry*> entries;
  std::vector<const Finding*> findings;
};

/// Selects by paper, ID, table or row (the part of an ID before a dot), shell pattern, Bazel label
/// of a result, or ID of a finding. No names select everything.
/// \throws InputError for a name that selects nothing, with the nearest that would
Selection select(const Ledger& ledger, const std::vector<std::string>& names);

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

/// The verdicts on a selection. It points into its ledger, and must not outlive it.
struct Reproduction {
  std::vector<Assessment> entries;
  std::vector<Examination> findings;

  /// \throws std::out_of_range if it is not in the selection
  const Assessment& of(const Entry& entry) const;
  const Examination& of(const Finding& finding) const;

  /// Those of all entries.
  std::vector<const FieldAssessment*> fields() const;
  /// Whether a field differs with no finding that explains it and still holds.
  bool is_unexplained(const FieldAssessment& field) const;
  bool has_unexplained() const {
    return std::ranges::any_of(fields(), [&](const auto* field) { return is_unexplained(*field); });
  }
};

/// \throws InputError, NumericalError as assess() does
Reproduction reproduce(const Ledger& ledger, const Selection& selection);

/// The same with assess_what_if(), so that an entry or a finding that fails stops no other.
Reproduction reproduce_what_if(const Ledger& ledger, const Selection& selection);

}  // namespace recharm
