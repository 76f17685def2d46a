#include "lib/verdicts/ledger/error_reading.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace recharm {
namespace {

constexpr std::size_t most_adopted_singly = 6;

// Statistical errors that all pull one way cancel only if each is anticorrelated with all the others.
// Among three or more, that takes them down by this factor at most in any real fit.
constexpr double strongest_anticorrelation = 4;

double side_of(const Uncertainty& error, std::string_view label) {
  return label.ends_with('+') ? error.plus : label.ends_with('-') ? error.minus : error.mean();
}

double side_of(const ErrorTerm& term, std::string_view label) {
  return side_of(
      Uncertainty{std::max({term.up, term.down, 0.0}), -std::min({term.up, term.down, 0.0})},
      label);
}

bool is_adopted(const ErrorReading& reading, const ErrorTerm& term) {
  return term.label == total_label && reading.adopted.contains(term.source);
}

bool belongs(const ErrorReading& reading, const ErrorTerm& term) {
  const std::string kind = without_side(reading.label);
  return kind == total_label || term.label == kind || is_adopted(reading, term);
}

// The errors with one name are known to add in quadrature: those of one input, and the independent
// sources that stand for declared correlations.
std::string known_part_of(const ErrorTerm& term, const Ledger& ledger) {
  const Field source = parse_field(term.source);
  const Entry* entry = ledger.find(source.entry);
  std::string circle =
      entry == nullptr ? "" : ledger.file_of(*entry).correlations.circle_of(source);
  return circle.empty() ? source.entry : circle;
}

struct Part {
  double size = 0;    // On the side in question.
  double larger = 0;  // Either side may be the one that cancels another part.
  bool raises = false;
  bool lowers = false;

  void add(const ErrorTerm& term, std::string_view label) {
    size = std::hypot(size, side_of(term, label));
    larger = std::hypot(larger, std::max(std::abs(term.up), std::abs(term.down)));
    raises = raises || term.up > term.down;
    lowers = lowers || term.up < term.down;
  }
};

// Errors add as vectors whose angles are free. They close unless one outweighs the rest.
Interval range_of_sum(const std::map<std::string, Part>& parts, const std::string& kind) {
  Part all;
  Interval range;
  for (const auto& [name, part] : parts) {
    all = {std::hypot(all.size, part.size), all.larger + part.larger, all.raises || part.raises,
           all.lowers || part.lowers};
    range.high += part.size;
  }
  for (const auto& [name, part] : parts)
    range.low = std::max(range.low, part.size - (all.larger - part.larger));
  if (kind == "stat" && parts.size() > 2 && all.raises != all.lowers)
    range.low = std::max(range.low, all.size / strongest_anticorrelation);
  return range;
}

}  // namespace

std::string without_side(std::string_view label) {
  return std::string(label.substr(0, label.find_first_of("+-")));
}

bool ErrorReading::propagates(const Quantity& quantity) const {
  return std::ranges::any_of(quantity.terms(),
                             [&](const ErrorTerm& term) { return belongs(*this, term); });
}

double ErrorReading::size(const Quantity& quantity) const {
  const std::string kind = without_side(label);
  const Uncertainty error = kind == total_label ? quantity.error() : quantity.error(kind);
  double total = side_of(error, label);
  for (const ErrorTerm& term : quantity.terms()) {
    if (is_adopted(*this, term)) total = std::hypot(total, side_of(term, label));
  }
  return total;
}

Interval ErrorReading::range(const Quantity& quantity, const Ledger& ledger) const {
  // An error without a label may be correlated with one of any label.
  const bool is_mixed = std::ranges::any_of(quantity.terms(), [&](const ErrorTerm& term) {
    return term.label == total_label && belongs(*this, term);
  });
  std::map<std::string, std::map<std::string, Part>> parts_by_label;
  for (const ErrorTerm& term : quantity.terms()) {
    if (belongs(*this, term))
      parts_by_label[is_mixed ? "" : term.label][known_part_of(term, ledger)].add(term, label);
  }
  Interval range;
  for (const auto& [kind, parts] : parts_by_label) {
    const Interval more = range_of_sum(parts, kind);
    range = {std::hypot(range.low, more.low), std::hypot(range.high, more.high)};
  }
  return range;
}

std::set<std::string> unlabelled_sources(const Quantity& quantity) {
  std::set<std::string> sources;
  for (const ErrorTerm& term : quantity.terms()) {
    if (term.label == total_label && (term.up != 0 || term.down != 0)) sources.insert(term.source);
  }
  return sources;
}

ErrorReading nearest_reading(const Quantity& quantity, const std::string& label, double printed,
                             const std::set<std::string>& unlabelled) {
  const auto miss = [&](const ErrorReading& reading) {
    return reading.propagates(quantity) ? std::abs(reading.size(quantity) - printed) : HUGE_VAL;
  };
  std::vector<ErrorReading> readings{{label}};
  if (unlabelled.size() > most_adopted_singly) {
    readings.push_back({label, unlabelled});
  } else {
    for (const std::string& source : unlabelled) {
      for (std::size_t i = 0, count = readings.size(); i < count; ++i) {
        ErrorReading wider = readings[i];
        wider.adopted.insert(source);
        readings.push_back(std::move(wider));
      }
    }
  }
  return std::ranges::min(readings, {}, miss);
}

}  // namespace recharm
