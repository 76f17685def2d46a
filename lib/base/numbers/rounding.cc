#include "lib/base/numbers/rounding.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace recharm {
namespace {

// Fourteen digits, which hide the binary rounding of a double.
struct DecimalDigits {
  explicit DecimalDigits(double number) {
    const std::string text = fmt::format("{:.13e}", std::abs(number));
    digits = text.substr(0, 1) + text.substr(2, 13);
    first_place = std::stoi(text.substr(16));
  }

  std::string digits;
  int first_place = 0;
};

// Halves go away from zero.
std::string rounded_text(double number, int place) {
  const DecimalDigits decimal(number);
  const int kept = decimal.first_place - place + 1;
  std::string digits = "0" + decimal.digits;
  const auto length = static_cast<std::size_t>(std::max(kept, 0)) + 1;
  const bool goes_up = kept >= 0 && length < digits.size() && digits[length] >= '5';
  digits.resize(length, '0');
  if (goes_up) {
    const std::size_t last = digits.find_last_not_of('9');
    ++digits[last];
    std::fill(digits.begin() + static_cast<std::ptrdiff_t>(last) + 1, digits.end(), '0');
  }
  digits.erase(0, digits.find_first_not_of('0'));
  const bool is_zero = digits.empty();
  const auto decimals = static_cast<std::size_t>(std::max(-place, 0));
  if (place > 0 && !is_zero) digits.append(static_cast<std::size_t>(place), '0');
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  if (decimals > 0) digits.insert(digits.size() - decimals, ".");
  return number < 0 && !is_zero ? "-" + digits : digits;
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

}  // namespace

int pdg_place(double error) {
  const DecimalDigits decimal(error);
  return decimal.first_place - (decimal.digits.substr(0, 3) < "355" ? 1 : 0);
}

PrintedNumber pdg_rounded(double value, const std::vector<LabelledError>& errors, Scale scale) {
  double largest = 0;
  for (const LabelledError& error : errors) largest = std::max(largest, error.size.larger());
  if (!std::isfinite(value + largest)) {
    return {.central = {fmt::format("{}", value), value}, .scale = scale};
  }
  const int first = DecimalDigits(std::max(std::abs(value), largest) / scale.size()).first_place;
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
