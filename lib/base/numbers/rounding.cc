#include "lib/base/numbers/rounding.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Fourteen digits, which hide the binary rounding of a double.
std::string in_decimal(double number) { return fmt::format("{:.13e}", std::abs(number)); }

int first_place(double number) { return std::stoi(in_decimal(number).substr(16)); }

// Halves go away from zero.
std::string rounded_text(double number, int place) {
  const double unit = std::pow(10.0, place);
  const double units = std::round(exactly<double>(in_decimal(number / unit)).value_or(0));
  return fmt::format("{:.{}f}", units == 0 ? 0 : std::copysign(units * unit, number),
                     std::max(-place, 0));
}

// Zero if there is none.
double deciding_error(const std::vector<LabelledError>& errors, double largest) {
  double deciding = largest;
  for (const LabelledError& error : errors) {
    for (const double side : {error.size.plus, error.size.minus}) {
      if (side >= largest / 10) deciding = std::min(deciding, side);
    }
  }
  return deciding;
}

// The power of ten of the last digit that is kept of `error`, which must be positive and finite.
// Leading digits from 100 to 354 keep two, from 355 to 949 one, and from 950 on they round up to
// 1000, of which two are kept. The decimal digits decide, so 0.0355 has 355.
int pdg_place(double error) { return first_place(error) - (in_decimal(error) < "3.55" ? 1 : 0); }

}  // namespace

PrintedNumber pdg_rounded(double value, const std::vector<LabelledError>& errors, Scale scale) {
  double largest = 0;
  for (const LabelledError& error : errors) largest = std::max(largest, error.size.larger());
  if (!std::isfinite(value + largest)) {
    return {.central = {fmt::format("{}", value), value}, .scale = scale};
  }
  const int first = first_place(std::max(std::abs(value), largest) / scale.size());
  if (first < -3 || first > 5) scale.exponent += first;
  // Less than this is what the rounding of doubles leaves of errors that cancel.
  if (largest <= 1e-13 * std::abs(value)) {
    return {.central = {fmt::format("{:.6g}", value / scale.size()), value}, .scale = scale};
  }

  const int place = pdg_place(deciding_error(errors, largest) / scale.size());
  const auto digits = [&](double number) {
    return Digits{rounded_text(number / scale.size(), place), number,
                  0.5 * std::pow(10.0, place) * scale.size()};
  };
  PrintedNumber number{.central = digits(value), .scale = scale};
  for (const auto& [label, size] : errors) {
    if (size.larger() <= 1e-12 * largest) continue;
    PrintedError error{label, digits(size.plus), digits(size.minus)};
    error.two_sided = error.plus.text != error.minus.text;
    number.errors.push_back(std::move(error));
  }
  return number;
}

PrintedNumber pdg_rounded(const Quantity& quantity, const Scale& scale) {
  return pdg_rounded(quantity.value(), errors_by_label(quantity), scale);
}

}  // namespace recharm
