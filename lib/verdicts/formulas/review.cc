#include "lib/verdicts/formulas/review.h"

#include <utility>

namespace recharm {

Review review(const Ledger& ledger, const Selection& selection, std::vector<Fault> faults) {
  Review result{.reproduction = reproduce_what_if(ledger, selection), .faults = std::move(faults)};
  for (const Assessment& assessment : result.reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      if (result.reproduction.is_unexplained(field))
        result.hints[field.field] = hint_for(ledger, field);
    }
  }
  return result;
}

}  // namespace recharm
