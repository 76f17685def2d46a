#include "lib/base/numbers/option_values.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {

std::uint64_t whole_number(const std::string& text, const Interval& range) {
  const double number = exactly<double>(text).value_or(NAN);
  if (range.contains(number)) {
    if (const auto whole = exactly<std::uint64_t>(text)) return *whole;
    if (number == std::floor(number) && number < 0x1p53) return static_cast<std::uint64_t>(number);
  }
  throw InputError(fmt::format("expected a whole number from {:g} to {:g}, not '{}'", range.low,
                               range.high, text));
}

std::size_t place_among(std::string_view kind, const std::string& text,
                        const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, text);
  if (found == choices.end()) throw InputError(not_among(kind, text, choices));
  return found - choices.begin();
}

}  // namespace recharm
