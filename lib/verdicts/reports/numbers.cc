#include "lib/verdicts/reports/numbers.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/numbers/rounding.h"

namespace recharm {
namespace {

// The power of ten of the first digit. The nudge keeps 0.001 from counting as 0.00099...
int magnitude(double x) { return static_cast<int>(std::floor(std::log10(std::abs(x)) + 1e-9)); }

std::string with_decimals(double value, const Scale& scale, int decimals) {
  return scale.attach_to(fmt::format("{:.{}f}", value / scale.size(), std::max(decimals, 0)));
}

}  // namespace

std::string show(double value, const Scale& scale, int significant) {
  if (!std::isfinite(value)) return fmt::format("{}", value);
  if (value == 0) return scale.attach_to("0");
  const int first = magnitude(value / scale.size());
  const int lowest = scale.exponent == 0 ? -5 : -3;  // No 0.00002e-9.
  if (first >= lowest && first <= 8) return with_decimals(value, scale, significant - 1 - first);
  const Scale fitting{scale.exponent + first, scale.unit};
  return with_decimals(value, fitting, significant - 1);
}

std::string show(const Interval& interval, const Scale& scale) {
  const auto digits = [&](double end) { return fmt::format("{:.4g}", end / scale.size()); };
  if (std::isinf(interval.low)) return "< " + scale.attach_to(digits(interval.high));
  if (std::isinf(interval.high)) return "> " + scale.attach_to(digits(interval.low));
  return scale.attach_to(digits(interval.low) + " to " + digits(interval.high),
                         scale.exponent != 0);
}

std::string show_printed(const Entry& entry, const FieldAssessment& field) {
  if (entry.kind == EntryKind::claim) return '"' + entry.printed + '"';
  if (!field.printed) return "";
  if (entry.kind == EntryKind::limit) return entry.printed;
  return entry.text_of(field.field.label);
}

Span printed_span(const Entry& entry, const FieldAssessment& field) {
  return entry.kind == EntryKind::claim ? printed_span(entry)
                                        : Span::number(show_printed(entry, field));
}

Span printed_span(const Entry& entry) {
  return entry.kind == EntryKind::claim ? Span('"' + entry.printed + '"')
                                        : Span::number(entry.printed);
}

std::string show_beside(const Entry& entry, const FieldAssessment& field, double value) {
  const Scale& scale = entry.number.scale;
  const bool is_count = scale.size() == 1 && value == std::round(value) && std::abs(value) < 1e9;
  if (entry.kind == EntryKind::derived && is_count) return with_decimals(value, scale, 0);
  const double unit = field.printed ? 2 * entry.digits(field.field.label).half_unit : 0;
  const bool is_near = std::abs(value) >= unit / 10 && std::abs(value) < unit * 1e9;
  if (unit == 0 || !is_near) return show(value, scale, field.field.label.empty() ? 4 : 3);
  return with_decimals(value, scale, 2 - magnitude(unit / scale.size()));
}

std::string show_recomputed(const Assessment& assessment, const FieldAssessment& field) {
  if (!field.value) return "";
  const Entry& entry = *assessment.entry;
  if (entry.kind == EntryKind::derived && assessment.quantity) {
    const PrintedNumber rounded = pdg_rounded(*assessment.quantity, entry.number.scale);
    const Entry as_if_printed{.number = rounded};
    std::string label = field.field.label;
    // Rounding can make the sides of an error alike.
    const std::vector<std::string> labels = as_if_printed.field_labels();
    if (!label.empty() && std::ranges::count(labels, label) == 0) label.pop_back();
    if (!rounded.errors.empty() && std::ranges::count(labels, label) > 0) {
      return as_if_printed.text_of(label);
    }
  }
  if (!field.printed && !field.field.label.empty() && *field.value > 0) {
    const PrintedNumber rounded =
        pdg_rounded(*field.value, {{"", {*field.value, *field.value}}}, entry.number.scale);
    return rounded.scale.attach_to(rounded.central.text);
  }
  return show_beside(entry, field, *field.value);
}

std::string axis_label(const std::string& name, const Scale& scale) {
  const std::string power = scale.exponent == 0 ? "" : fmt::format("10^{} ", scale.exponent);
  const std::string unit = one_line(typeset(power + scale.unit.symbol));
  return unit.empty() ? name : fmt::format("{} [{}]", name, unit);
}

std::string show_tolerance(const Entry& entry, const FieldAssessment& field) {
  if (entry.reading) {
    std::string reading = "read as " + show(*entry.reading, entry.number.scale);
    const bool needs_rounding = field.verdict == Verdict::reproduced && field.value &&
                                !entry.reading->contains(*field.value);
    if (!needs_rounding || !field.tolerance) return reading;
    return reading + ", +- " + show(field.tolerance->total(), entry.number.scale, 2);
  }
  if (field.basis == Basis::closure && field.allowed) {
    const Scale& scale = entry.number.scale;
    const auto [low, high] = field.allowed->span;
    return (low > 0 ? show(low, scale, 2) + " to " : "up to ") + show(high, scale, 2);
  }
  if (!field.tolerance || !field.value) return "";
  if (field.is_undecided() && !field.misses &&
      field.tolerance->reachable(*field.value).overlaps(entry.accepted(field.field.label))) {
    const auto [low, high] = field.tolerance->reachable(*field.value);
    // The search stops short of a pole, and of a zero.
    const double size = std::max(std::abs(*field.value), entry.digits(field.field.label).half_unit);
    if (high - low > 1e6 * size) return "unbounded";
    const auto end = [&](double x) {
      return show(std::abs(x) < 1e-4 * size ? 0 : x, entry.number.scale, 2);
    };
    return end(low) + " to " + end(high);
  }
  if (field.tolerance->last_digit + field.tolerance->inputs == 0) return "exact";
  return show(field.tolerance->total(), entry.number.scale, 2);
}

std::string as_sentence(std::string reason) {
  if (!reason.empty())
    reason[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(reason[0])));
  return reason + ".";
}

}  // namespace recharm
