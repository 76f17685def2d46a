#include "lib/verdicts/ledger/examination.h"

#include <algorithm>
#include <cmath>

#include "lib/verdicts/ledger/evaluation.h"
#include "lib/verdicts/ledger/judge.h"

namespace recharm {
namespace {

Exhibit compute(const Ledger& ledger, const Evidence& evidence) {
  Exhibit exhibit{&evidence};
  if (evidence.field) {
    const FieldAssessment& judged =
        exhibit.comparison.emplace(compare(ledger, *evidence.field, evidence.calculation));
    exhibit.value = judged.value.value_or(NAN);
    exhibit.as_expected =
        evidence.should_match ? judged.verdict == Verdict::reproduced : judged.misses;
  } else if (evidence.range) {
    exhibit.value = Evaluation(ledger).run(evidence.calculation).quantity.value();
    exhibit.as_expected = evidence.range->contains(exhibit.value);
  } else {
    throw InputError(evidence.calculation.location,
                     "evidence needs an expectation: matches, misses, lies_between or equals");
  }
  return exhibit;
}

}  // namespace

bool Examination::holds() const {
  return !has_failed && std::ranges::all_of(explained, &FieldAssessment::misses) &&
         std::ranges::all_of(exhibits, &Exhibit::as_expected);
}

Examination examine(const Ledger& ledger, const Finding& finding) {
  Examination examination{&finding};
  for (const Field& field : finding.explains) {
    examination.explained.push_back(assess(ledger, ledger.entry(field.entry)).field(field.label));
  }
  const auto [first, last] = ledger.definitions().evidence.equal_range(finding.id);
  for (auto evidence = first; evidence != last; ++evidence) {
    examination.exhibits.push_back(compute(ledger, evidence->second));
  }
  return examination;
}

}  // namespace recharm
