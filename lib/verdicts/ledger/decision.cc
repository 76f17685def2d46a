#include "lib/verdicts/ledger/decision.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace recharm {
namespace {

constexpr double widest_check = 4;

bool fixes_size(const Interval& values) {
  const double one = std::abs(values.low);
  const double other = std::abs(values.high);
  return (values.low > 0 || values.high < 0) &&
         std::max(one, other) <= widest_check * std::min(one, other);
}

}  // namespace

bool is_too_loose(const Entry& entry, std::string_view label, const Interval& reachable) {
  if (fixes_size(reachable)) return false;
  const Interval accepted = entry.accepted(label);
  if (accepted.contains(reachable.low) && accepted.contains(reachable.high)) return false;
  if (entry.is_inequality()) return true;
  const double own_error = label.empty() ? entry.number.quantity(entry.id).error().larger() : 0;
  return reachable.high - reachable.low > std::max(3 * (accepted.high - accepted.low), own_error);
}

void leave_undecided(FieldAssessment& field, std::string_view reason) {
  field.verdict = Verdict::taken;
  field.reason = reason;
}

std::optional<double> half_unit_before_zeros(const Entry& entry, std::string_view label) {
  if (!label.empty() || entry.exact || entry.is_inequality() || !entry.number.errors.empty())
    return {};
  const Digits& printed = entry.number.central;
  const std::string_view text = printed.text;
  const std::size_t first = text.find_first_of("123456789");
  if (first == std::string_view::npos || text.find_first_of("./e(") != std::string_view::npos)
    return {};
  const std::size_t last = std::max(text.find_last_not_of('0'), first + 1);
  if (last + 1 >= text.size()) return {};
  return printed.half_unit * std::pow(10, text.size() - last - 1);
}

const Allowance& closure_allowance() {
  static const Allowance allowance{
      .id = "closure",
      .reason = fmt::format(
          "A simulation lacks the real efficiency, resolution and background. For all papers it is "
          "allowed a factor of {:g} either way. The range that is shown for a shift between two "
          "fits "
          "also holds three times its scatter from sample to sample.",
          closure_band),
      .set_after_result = true};
  return allowance;
}

const Allowance& correlation_allowance() {
  static const Allowance allowance{
      .id = "correlation",
      .reason =
          "The error does not follow from independent inputs, but it does for some correlation "
          "between their errors. Declaring the correlations makes the check strict."};
  return allowance;
}

const Allowance& limit_allowance() {
  static const Allowance allowance{
      .id = "limit", .reason = "The limit follows if it was rounded to the safe side."};
  return allowance;
}

const Allowance& sides_allowance() {
  static const Allowance allowance{
      .id = "sides",
      .reason = "The error comes out asymmetric, and the printed one lies between its sides."};
  return allowance;
}

const Allowance& zeros_allowance() {
  static const Allowance allowance{
      .id = "zeros",
      .reason = "The number follows if the zeros at its end only fill their places."};
  return allowance;
}

}  // namespace recharm
