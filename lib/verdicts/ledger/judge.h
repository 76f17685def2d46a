/// \file
/// Gives the fields of one calculation their verdicts. assess() and examine() are the way in.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/ledger/assessment.h"

namespace recharm {

/// A field with its printed value, before anything is recomputed.
FieldAssessment as_printed(const Entry& entry, const std::string& label);

/// The field `label`. The definition of a central value also supplies each error that propagates
/// and has no definition of its own.
std::vector<FieldAssessment> judge_definition(const Ledger& ledger, const Entry& entry,
                                              const std::string& label,
                                              const Definition& definition);

/// Judges a printed field against the value of any calculation, with no allowance.
FieldAssessment compare(const Ledger& ledger, const Field& field, const Calculation& calculation);

/// Runs `action`, and gives a failure the place of its analysis, or the name of its field.
template <typename Action>
auto blaming(const Field& field, const Calculation& calculation, const Action& action) {
  try {
    return at(calculation.location, action);
  } catch (const NumericalError& error) {
    throw NumericalError(to_string(field) + ": " + error.what());
  }
}

}  // namespace recharm
