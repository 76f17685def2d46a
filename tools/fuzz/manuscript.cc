// A manuscript, from its YAML and its formulas to the verdicts, is refused or checked. No number
// that is not finite counts as reproduced.
#include <cmath>

#include "lib/verdicts/formulas/review.h"
#include "tools/fuzz/harness.h"

namespace recharm::fuzzing {

void fuzz(std::string_view input) {
  Ledger ledger({});
  const auto faults = unless_refused([&] {
    return add_manuscript(ledger, parse_reference_file(input, "f.yaml", BadNumbers::kept));
  });
  if (!faults) return;
  const Review checked = review(ledger, select(ledger, {}), *faults);
  for (const Assessment& assessment : checked.reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      require(field.verdict != Verdict::reproduced || std::isfinite(field.value.value_or(NAN)),
              to_string(field.field) + " is reproduced with no finite value");
    }
  }
}

}  // namespace recharm::fuzzing
