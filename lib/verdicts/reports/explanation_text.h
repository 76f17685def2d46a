/// \file
/// What `recharm explain` prints.
#pragma once

#include <ostream>

#include "lib/verdicts/ledger/examination.h"

namespace recharm {

/// An entry's place, formulas, inputs, error budget, tolerances and conventions.
void write_explanation(std::ostream& out, const Ledger& ledger, const Assessment& assessment);

/// A finding with its evidence.
void write_explanation(std::ostream& out, const Ledger& ledger, const Examination& examination);

// Single phrases of these.
std::string describe_tolerance(const Tolerance& tolerance, const Entry& entry);
std::string describe(const Ledger& ledger, const FieldAssessment& field);
std::string describe(const Ledger& ledger, const Exhibit& exhibit);

}  // namespace recharm
