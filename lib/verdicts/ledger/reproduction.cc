#include "lib/verdicts/ledger/reproduction.h"

#include <algorithm>
#include <cmath>

#include "lib/base/io/transformed.h"
#include "lib/verdicts/ledger/evaluation.h"
#include "lib/verdicts/ledger/judge.h"

namespace recharm {
namespace {

Exhibit exhibit_of(const Ledger& ledger, const Evidence& evidence) {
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
    examination.exhibits.push_back(exhibit_of(ledger, evidence->second));
  }
  return examination;
}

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
           return examination.finding->accounts_for(field.field) && examination.holds();
         });
}

bool Reproduction::has_unexplained() const {
  return std::ranges::any_of(entries, [&](const Assessment& assessment) {
    return std::ranges::any_of(assessment.fields,
                               [&](const FieldAssessment& field) { return is_unexplained(field); });
  });
}

Reproduction reproduce(const Ledger& ledger, const Selection& selection) {
  return {
      transformed(selection.entries, [&](const Entry* one) { return assess(ledger, *one); }),
      transformed(selection.findings, [&](const Finding* one) { return examine(ledger, *one); })};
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
