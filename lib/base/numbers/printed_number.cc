#include "lib/base/numbers/printed_number.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

std::string error_text(const PrintedError& error) {
  if (error.two_sided) {
    return error.reversed ? fmt::format(" -{} +{}", error.minus.text, error.plus.text)
                          : fmt::format(" +{} -{}", error.plus.text, error.minus.text);
  }
  return fmt::format(" {} {}", error.reversed ? "-+" : "+-",
                     error.per_cent.empty() ? error.plus.text : error.per_cent + "% rel");
}

// Without brackets, it could be meant for both the value and the error.
bool has_lone_exponent(const PrintedNumber& number) {
  if (number.errors.empty() || !number.errors.back().per_cent.empty()) return false;
  const auto has_one = [](const Digits& digits) {
    return digits.text.find('e') != std::string::npos;
  };
  return has_one(number.central) != has_one(number.errors.back().minus);
}

}  // namespace

const std::vector<std::string>& usual_error_labels() {
  static const std::vector<std::string> labels{"stat", "syst", "input", "theory", "model", "total"};
  return labels;
}

std::string usual_label(std::string_view label) {
  std::string lower = lower_case(label);
  if (lower == "sys" || lower == "systematic" || lower == "systematics") return "syst";
  if (lower == "sta" || lower == "statistical" || lower == "statistics") return "stat";
  if (lower == "stat_syst" || lower == "stat_sys" || lower == "tot")
    return std::string(total_label);
  return std::ranges::count(usual_error_labels(), lower) > 0 ? lower : std::string(label);
}

double Scale::size() const { return std::pow(10.0, exponent + unit.power_of_ten) * unit.factor; }

std::string Scale::attach_to(std::string_view digits, bool has_errors) const {
  const bool brackets = has_errors && (exponent != 0 || !unit.symbol.empty());
  std::string text = brackets ? fmt::format("({})", digits) : std::string(digits);
  if (exponent != 0) text += fmt::format("e{}", exponent);
  if (!unit.symbol.empty()) text += " " + unit.symbol;
  return text;
}

Uncertainty PrintedError::shifts() const {
  return reversed ? Uncertainty{-minus.value, -plus.value} : Uncertainty{plus.value, minus.value};
}

bool PrintedNumber::has_error(std::string_view label) const {
  return std::ranges::count(errors, label, &PrintedError::label) > 0;
}

Quantity PrintedNumber::quantity(std::string_view source) const {
  Quantity result = central.value;
  for (const PrintedError& error : errors) {
    result = result.with_error(source, error.label, error.shifts());
  }
  return result;
}

void PrintedNumber::replace(std::string_view label, double value) {
  const auto write = [&](Digits& digits) {
    digits.value = value;
    digits.text = fmt::format("{:.10g}", value / scale.size());
  };
  if (label.empty()) write(central);
  for (PrintedError& error : errors) {
    if (label.empty() || label == error.label) error.per_cent.clear();
    if (label == error.label || label == error.label + "+") write(error.plus);
    if (label == error.label || label == error.label + "-") write(error.minus);
  }
}

std::string to_string(const PrintedNumber& number) {
  std::string digits = number.central.text;
  for (const PrintedError& error : number.errors) {
    digits += error_text(error);
    if (error.label == total_label) continue;
    const bool usual = std::ranges::count(usual_error_labels(), error.label) > 0;
    digits += usual ? " " + error.label : fmt::format(" ({})", error.label);
  }
  std::string text = number.scale.attach_to(digits, !number.errors.empty());
  if (text == digits && has_lone_exponent(number)) text = "(" + text + ")";
  if (number.relation != Relation::equal) {
    text.insert(0, number.relation == Relation::below ? "< " : "> ");
  }
  if (number.fixed) text += " (fixed)";
  if (number.confidence_level)
    text += fmt::format(" @ {:.14g}% CL", 100 * *number.confidence_level);
  return text;
}

}  // namespace recharm
