#include "lib/verdicts/ledger/reproduction.h"

#include <algorithm>

namespace recharm {

const Assessment& Reproduction::of(const Entry& entry) const {
  return entries.at(std::ranges::find(entries, &entry, &Assessment::entry) - entries.begin());
}

const Examination& Reproduction::of(const Finding& finding) const {
  return findings.at(std::ranges::find(findings, &finding, &Examination::finding) -
                     findings.begin());
}

bool Reproduction::is_unexplained(const FieldAssessment& field) const {
  return field.verdict == Verdict::differs &&
         std::ranges::none_of(findings, [&](const Examination& examination) {
           return std::ranges::count(examination.finding->explains, field.field) > 0 &&
                  examination.holds();
         });
}

bool Reproduction::has_unexplained() const {
  return std::ranges::any_of(entries, [&](const Assessment& assessment) {
    return std::ranges::any_of(assessment.fields,
                               [&](const FieldAssessment& field) { return is_unexplained(field); });
  });
}

Reproduction reproduce(const Ledger& ledger, const Selection& selection) {
  Reproduction reproduction;
  for (const Entry* entry : selection.entries) {
    reproduction.entries.push_back(assess(ledger, *entry));
  }
  for (const Finding* finding : selection.findings) {
    reproduction.findings.push_back(examine(ledger, *finding));
  }
  return reproduction;
}

Reproduction reproduce_what_if(const Ledger& ledger, const Selection& selection) {
  Reproduction reproduction;
  for (const Entry* entry : selection.entries) {
    reproduction.entries.push_back(assess_what_if(ledger, *entry));
  }
  for (const Finding* finding : selection.findings) {
    try {
      reproduction.findings.push_back(examine(ledger, *finding));
    } catch (const std::runtime_error&) {
      reproduction.findings.push_back({.finding = finding, .has_failed = true});
    }
  }
  return reproduction;
}

}  // namespace recharm
