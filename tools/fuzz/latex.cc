// LaTeX is refused or checked, and each report of it can be written. No number that is not finite
// counts as reproduced.
#include <cmath>

#include "lib/verdicts/commands/source_check.h"
#include "tools/fuzz/harness.h"

namespace recharm::fuzzing {

void fuzz(std::string_view input) {
  const auto review = unless_refused([&] {
    return check_files(
        latex::SourceFiles(std::map<std::string, std::string>{{"f.tex", std::string(input)}}));
  });
  if (!review) return;
  for (const CheckedNumber& number : review->checked) {
    require(number.verdict() != Verdict::reproduced ||
                std::isfinite(number.assessment->central().value.value_or(NAN)),
            number.numeral->name + " is reproduced with no finite value");
  }
  require(!to_text(*review).empty() && !to_html(*review).empty() && !to_json(*review).empty(),
          "a report is empty");
}

}  // namespace recharm::fuzzing
