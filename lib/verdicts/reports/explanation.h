/// \file
/// How a verdict or a finding arises, in words.
#pragma once

#include "lib/base/document/document.h"
#include "lib/verdicts/formulas/suspects.h"
#include "lib/verdicts/ledger/reproduction.h"

namespace recharm {

/// An entry's place, formulas, inputs, error budget, tolerances and conventions.
Document explanation(const Ledger& ledger, const Assessment& assessment);
/// A finding with its evidence.
Document explanation(const Ledger& ledger, const Examination& examination);

/// With a `title`, they stand under that heading. With no items, nothing is added.
template <typename Items>
void add_list(Document& document, const std::string& title, const Items& items) {
  if (!items.empty() && !title.empty()) document.heading(title);
  document.list(transformed(items, [](const auto& item) { return Spans{item}; }));
}

/// Neutral sentences on a number that differs: what is printed, what follows from which inputs, by
/// what factor they differ, and what would mend it.
Spans question(const Ledger& ledger, const FieldAssessment& field, const Hint& hint);

// Single phrases.
std::string describe_tolerance(const Tolerance& tolerance, const Entry& entry);
std::string describe(const Ledger& ledger, const FieldAssessment& field);
std::string describe(const Ledger& ledger, const Exhibit& exhibit);

}  // namespace recharm
