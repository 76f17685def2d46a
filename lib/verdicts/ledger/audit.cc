#include "lib/verdicts/ledger/audit.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

#include <fmt/core.h>

#include "lib/verdicts/ledger/reproduction.h"

namespace recharm {
namespace {

// The numbers among a claim's words, in the scale of its reading.
std::vector<double> numbers_in(const Entry& claim) {
  constexpr std::array spelled{"one", "two",   "three", "four", "five",
                               "six", "seven", "eight", "nine", "ten"};
  std::vector<double> numbers;
  std::istringstream words(claim.printed);
  for (std::string word; words >> word;) {
    double number = 0;
    if (const auto* const found = std::ranges::find(spelled, word); found != spelled.end()) {
      number = static_cast<double>(found - spelled.begin() + 1);
    } else if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc{}) {
      continue;
    }
    numbers.push_back(number * claim.number.scale.size());
  }
  return numbers;
}

// Only the reading is judged, so it must not drift from the words.
bool reading_fits_words(const Entry& entry) {
  if (!entry.reading) return true;
  const Interval reading = *entry.reading;
  return std::ranges::all_of(numbers_in(entry), [&](double number) {
    if (std::isfinite(reading.high - reading.low)) return reading.contains(number);
    const double bound = reading.anchor();
    return std::abs(number - bound) <= 1e-9 * std::abs(bound);
  });
}

}  // namespace

std::vector<std::string> audit(const Ledger& ledger) {
  std::vector<std::string> problems;
  const auto report = [&](const Location& location, const std::string& id, std::string_view cause) {
    problems.push_back(fmt::format("{}: {} {}", to_string(location), id, cause));
  };
  const Reproduction all = reproduce(ledger, select(ledger, {}));

  for (const Assessment& assessment : all.entries) {
    const Entry& entry = *assessment.entry;
    if (entry.what.empty()) report(entry.location, entry.id, "needs a 'what'");
    if (entry.where.empty() && entry.kind != EntryKind::derived) {
      report(entry.location, entry.id, "needs a 'where'");
    }
    if (!reading_fits_words(entry))
      report(entry.location, entry.id, "has a reading that does not fit the number in its claim");
    for (const FieldAssessment& field : assessment.fields) {
      if (all.is_unexplained(field)) {
        report(entry.location, to_string(field.field), "differs, and no finding explains it");
      }
      if (field.is_undecided() && field.misses &&
          std::ranges::none_of(assessment.findings, [&](const Finding* finding) {
            return finding->accounts_for(field.field);
          })) {
        report(entry.location, to_string(field.field), "is not confirmed, and no finding says so");
      }
      if (field.verdict == Verdict::taken && field.reason.empty()) {
        report(entry.location, to_string(field.field), "is not recomputed and does not say why");
      }
    }
  }

  for (const Examination& examination : all.findings) {
    const Finding& finding = *examination.finding;
    const bool is_computed = !examination.explained.empty() || !examination.exhibits.empty();
    if (is_computed == (finding.kind == FindingKind::typography)) {
      report(finding.location, finding.id, "needs evidence, unless it is a slip of typography");
    }
    if (!examination.holds()) report(finding.location, finding.id, "has stopped being true");
  }
  return problems;
}

}  // namespace recharm
