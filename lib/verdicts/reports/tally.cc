#include "lib/verdicts/reports/tally.h"

#include <algorithm>

namespace recharm {

std::vector<Tally> tally(const Reproduction& reproduction) {
  std::vector<Tally> tallies;
  const auto of = [&](const std::string& id) -> Tally& {
    const auto found = std::ranges::find(tallies, paper_of(id), &Tally::paper);
    if (found != tallies.end()) return *found;
    Tally& added = tallies.emplace_back(Tally{paper_of(id)});
    for (const Verdict verdict : counted_verdicts) added.counts[verdict] = 0;
    return added;
  };
  for (const Assessment& assessment : reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      if (field.printed || field.field.label.empty()) ++of(field.field.entry).counts[field.verdict];
    }
  }
  for (const Examination& examination : reproduction.findings) {
    ++of(examination.finding->id).findings;
  }
  return tallies;
}

}  // namespace recharm
