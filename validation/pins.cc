#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>

#include <fmt/core.h>

#include "lib/verdicts/reports/explanation.h"
#include "lib/verdicts/reports/numbers.h"
#include "recharm/validation.h"
#include "validation/subject.h"

namespace recharm::validation {
namespace {

constexpr double ratio_precision = 1e-3;
constexpr double value_precision = 1e-4;

// What is wrong with a field; empty if nothing is.
using Check = std::function<std::string(const Entry&, const FieldAssessment&)>;

std::string describe(const Entry& entry, const FieldAssessment& field, const std::string& fault) {
  return fmt::format("\n  {}: {} {}; printed {}, recomputed {}, tolerance {}",
                     to_string(entry.location), to_string(field.field), fault,
                     show_printed(entry, field),
                     field.value ? show_beside(entry, field, *field.value) : "nothing",
                     show_tolerance(entry, field));
}

enum class Scope : std::uint8_t { named_field, all_printed_fields };

Outcome check_each(std::string_view pattern, Scope scope, const std::vector<std::string>& except,
                   const Check& check) {
  const Field wanted = parse_field(pattern);
  std::vector<const Entry*> entries = subject().file().matching(wanted.entry);
  for (const std::string& name : except) {
    for (const Entry* entry : subject().file().matching(name)) std::erase(entries, entry);
  }
  std::string faults = entries.empty() ? "no entry is left to check" : "";
  for (const Entry* entry : entries) {
    const std::vector<std::string> labels =
        scope == Scope::named_field ? std::vector{wanted.label} : entry->field_labels();
    for (const std::string& label : labels) {
      const FieldAssessment& field = subject().assessment(*entry).field(label);
      if (const std::string fault = check(*entry, field); !fault.empty()) {
        faults += describe(*entry, field, fault);
      }
    }
  }
  return testing::outcome(faults.empty(), faults);
}

Check pins(Verdict expected, const Check& also = nullptr) {
  return [=](const Entry& entry, const FieldAssessment& field) -> std::string {
    subject().pinned_fields.insert(field.field);
    if (field.verdict != expected) {
      return fmt::format("has the verdict '{}', not '{}'", to_string(field.verdict),
                         to_string(expected));
    }
    return also ? also(entry, field) : "";
  };
}

Check has_ratio(double expected) {
  return [=](const Entry& entry, const FieldAssessment& field) -> std::string {
    const double value = field.value.value_or(NAN);
    const double printed = entry.reading
                               ? std::clamp(value, entry.reading->low, entry.reading->high)
                               : field.printed.value_or(NAN);
    if (testing::near(value / printed, expected, ratio_precision)) return "";
    return fmt::format("is {:.4g} times the printed number, not {:.4g}", value / printed, expected);
  };
}

Check has_value(double expected, double error = 0) {
  return [=](const Entry&, const FieldAssessment& field) -> std::string {
    const double value = field.value.value_or(NAN);
    if (testing::near(value, expected, value_precision + error / std::abs(expected))) return "";
    return fmt::format("is {:.6g}, not {:.6g}", value, expected);
  };
}

}  // namespace

Outcome reproduced(std::string_view fields, const std::vector<std::string>& except) {
  return check_each(fields, Scope::named_field, except, pins(Verdict::reproduced));
}

Outcome reproduced_with_errors(std::string_view entries, const std::vector<std::string>& except) {
  return check_each(entries, Scope::all_printed_fields, except, pins(Verdict::reproduced));
}

Outcome approximate(std::string_view fields, double ratio) {
  return check_each(fields, Scope::named_field, {}, pins(Verdict::approximate, has_ratio(ratio)));
}

Outcome closes(std::string_view fields, double low, double high,
               const std::vector<std::string>& except) {
  std::vector<double> ratios;
  const auto is_closure = [&](const Entry&, const FieldAssessment& field) -> std::string {
    ratios.push_back(field.value.value_or(NAN) / field.printed.value_or(NAN));
    return field.basis == Basis::closure ? "" : "is no closure";
  };
  Outcome pinned =
      check_each(fields, Scope::named_field, except, pins(Verdict::approximate, is_closure));
  if (!pinned) return pinned;
  const auto [least, most] = std::ranges::minmax(ratios);
  return testing::outcome(testing::near(least, low, 5e-3) && testing::near(most, high, 5e-3),
                          fmt::format("the ratios run from {:.4g} to {:.4g}", least, most));
}

Outcome differs(std::string_view fields, double ratio) {
  return check_each(fields, Scope::named_field, {}, pins(Verdict::differs, has_ratio(ratio)));
}

Outcome unconfirmed(std::string_view fields, double ratio) {
  const auto misses = [=](const Entry& entry, const FieldAssessment& field) {
    return field.misses ? has_ratio(ratio)(entry, field) : "does not miss";
  };
  return check_each(fields, Scope::named_field, {}, pins(Verdict::taken, misses));
}

Outcome too_loose(std::string_view fields, const std::vector<std::string>& except) {
  const auto agrees = [](const Entry&, const FieldAssessment& field) -> std::string {
    return field.is_undecided() && !field.misses ? "" : "is not recomputed, or misses";
  };
  return check_each(fields, Scope::named_field, except, pins(Verdict::taken, agrees));
}

Outcome spans(std::string_view field, double low, double high, double error) {
  const auto check = [=](const Entry&, const FieldAssessment& assessed) -> std::string {
    if (!assessed.allowed) return "has no alternatives";
    std::vector<double> values{assessed.value.value_or(NAN)};
    for (const AlternativeValue& other : assessed.allowed->alternatives)
      values.push_back(other.value);
    const auto [least, most] = std::ranges::minmax(values);
    if (std::abs(least - low) <= error && std::abs(most - high) <= error) return "";
    return fmt::format("spans {:.6g} to {:.6g}, not {:.6g} to {:.6g}", least, most, low, high);
  };
  return check_each(field, Scope::named_field, {}, check);
}

Outcome derived(std::string_view field, double expected) {
  return check_each(field, Scope::named_field, {}, pins(Verdict::derived, has_value(expected)));
}

Outcome agrees_with_independent(std::string_view field, double expected, double error) {
  return check_each(field, Scope::named_field, {}, has_value(expected, error));
}

Outcome matches_snapshot(std::string_view field, double recorded, double error) {
  return check_each(field, Scope::named_field, {}, has_value(recorded, error));
}

Outcome holds(std::string_view finding) {
  const std::string id = qualify(subject().file().paper, finding);
  const Finding* found = subject().ledger.find_finding(id);
  if (found == nullptr) return testing::outcome(false, "there is no finding " + id);
  subject().pinned_findings.insert(id);
  const Examination examination = examine(subject().ledger, *found);
  if (examination.explained.empty() && examination.exhibits.empty()) {
    return testing::outcome(false, id + " has nothing that could be tested");
  }
  return testing::outcome(examination.holds(),
                          "\n" + explanation(subject().ledger, examination).str());
}

}  // namespace recharm::validation
