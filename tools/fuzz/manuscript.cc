// A manuscript, from its YAML and its formulas to the verdicts, is refused or checked. No number
// that is not finite counts as reproduced.
#include "lib/verdicts/formulas/manuscript.h"

#include <cmath>

#include "lib/verdicts/formulas/suspects.h"
#include "lib/verdicts/ledger/reproduction.h"
#include "tools/fuzz/harness.h"

namespace recharm::fuzzing {

void fuzz(std::string_view input) {
  Ledger ledger({});
  const auto faults = unless_refused([&] {
    return add_manuscript(ledger, parse_reference_file(input, "f.yaml", BadNumbers::kept));
  });
  if (!faults) return;
  const Reproduction checked = reproduce_what_if(ledger, select(ledger, {}));
  for (const Assessment& assessment : checked.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      if (checked.is_unexplained(field)) hint_for(ledger, field);
      require(field.verdict != Verdict::reproduced || std::isfinite(field.value.value_or(NAN)),
              to_string(field.field) + " is reproduced with no finite value");
    }
  }
}

}  // namespace recharm::fuzzing
