#include "lib/verdicts/reports/summary.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/numbers/rounding.h"
#include "lib/verdicts/reports/numbers.h"

namespace recharm {
namespace {

constexpr std::size_t headlines_by_default = 5;

// Statistical and systematic errors, in that order, need no labels.
std::string printed_briefly(const Entry& entry) {
  if (!entry.has_number()) return printed_span(entry).text;
  PrintedNumber number = entry.number;
  if (number.errors.size() > 1 && number.errors[0].label == "stat" &&
      number.errors[1].label == "syst") {
    for (PrintedError& error : number.errors) error.label = total_label;
  }
  return to_string(number);
}

Headline headline_of(const Assessment& assessment) {
  const Entry& entry = *assessment.entry;
  Headline headline{&assessment, printed_briefly(entry),
                    show_recomputed(assessment, assessment.central())};
  if (entry.kind == EntryKind::derived && assessment.quantity &&
      assessment.quantity->error().larger() > 0) {
    headline.recomputed =
        to_string(pdg_rounded(assessment.quantity->labelled(total_label), entry.number.scale));
  }
  std::vector<std::string> labels;
  for (const FieldAssessment& field : assessment.fields) {
    const bool is_a_detail = std::ranges::any_of(assessment.findings, [&](const Finding* finding) {
      return finding->consequence >= Consequence::detail && finding->accounts_for(field.field);
    });
    if (!field.field.label.empty() && field.verdict == Verdict::differs && !is_a_detail)
      labels.push_back(field.field.label == total_label ? "error" : field.field.label);
  }
  if (labels.empty()) return headline;
  headline.errors =
      join(labels, ", ") + (assessment.central().verdict == Verdict::differs ? " too" : " differs");
  return headline;
}

std::string counts_in_words(const Tally& paper, std::size_t findings_shown) {
  std::vector<std::string> parts;
  for (const Verdict verdict : counted_verdicts) {
    const std::size_t count = paper.verdicts.count(verdict);
    const bool is_plural = verdict == Verdict::differs && count > 1;
    if (count > 0)
      parts.push_back(fmt::format("{} {}", count, is_plural ? "differ" : to_string(verdict)));
  }
  const std::size_t lesser = paper.findings - findings_shown;
  return "In all: " + join(parts, ", ") +
         (lesser == 0 ? "" : fmt::format("; {} lesser finding{}", lesser, lesser == 1 ? "" : "s"));
}

}  // namespace

std::vector<Tally> tally(const Reproduction& reproduction) {
  std::vector<Tally> tallies;
  const auto of = [&](const std::string& id) -> Tally& {
    const auto found = std::ranges::find(tallies, paper_of(id), &Tally::paper);
    return found != tallies.end() ? *found : tallies.emplace_back(Tally{paper_of(id)});
  };
  for (const FieldAssessment* one : reproduction.fields()) {
    if (one->printed || one->field.label.empty())
      of(one->field.entry).verdicts.insert(one->verdict);
  }
  for (const Examination& examination : reproduction.findings)
    ++of(examination.finding->id).findings;
  return tallies;
}

std::vector<Summary> summarise(const Ledger& ledger, const Reproduction& reproduction) {
  std::vector<Summary> summaries;
  for (const Tally& paper : tally(reproduction)) {
    Summary& summary = summaries.emplace_back();
    summary.file = ledger.find_file(paper.paper);
    for (const std::string& id : summary.file->headlines)
      summary.headlines.push_back(headline_of(reproduction.of(ledger.entry(id))));
    for (const Assessment& assessment : reproduction.entries) {
      if (summary.file->headlines.empty() && summary.headlines.size() < headlines_by_default &&
          paper_of(assessment.entry->id) == paper.paper && assessment.is_recomputed()) {
        summary.headlines.push_back(headline_of(assessment));
      }
    }
    for (const Examination& examination : reproduction.findings) {
      if (paper_of(examination.finding->id) == paper.paper &&
          (examination.finding->consequence == Consequence::result || !examination.holds())) {
        summary.findings.push_back(&examination);
      }
    }
    summary.counts = counts_in_words(paper, summary.findings.size());
  }
  return summaries;
}

}  // namespace recharm
