#include "lib/base/numbers/in_unit.h"

#include <numbers>
#include <optional>
#include <regex>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// pi, -pi/2, 3pi/4 or 0.5 * pi.
std::optional<double> multiple_of_pi(std::string_view text) {
  static const std::regex form(
      R"(([-+]?)([0-9]+\.?[0-9]*)? ?\*? ?(?:pi|π)(?: ?/ ?([1-9][0-9]*))?(?: rad)?)");
  std::match_results<std::string_view::const_iterator> parts;
  if (text.size() > 40 || !std::regex_match(text.begin(), text.end(), parts, form))
    return std::nullopt;
  const auto number = [&](std::size_t i) {
    return parts[i].matched ? parse_printed_number(parts[i].str()).central.value : 1;
  };
  return (parts[1] == "-" ? -1 : 1) * number(2) * std::numbers::pi / number(3);
}

}  // namespace

void expect_unit(const Unit& given, std::string_view unit, std::string_view name) {
  Dimension expected{.energy = given.dimension.energy};
  if (unit != any_power_of_gev) expected = unit.empty() ? Dimension() : parse_unit(unit).dimension;
  if (given.symbol.empty() || given.dimension == expected) return;
  throw InputError(fmt::format("{} is {}, and should be {}", name, in_words(given.dimension),
                               in_words(expected)));
}

Quantity quantity_in(const PrintedNumber& number, std::string_view unit, std::string_view name) {
  if (number.relation != Relation::equal) {
    throw InputError(fmt::format("{} is a limit, where a value is needed", name));
  }
  expect_unit(number.scale.unit, unit, name);
  return number.quantity(name);
}

Quantity parse_number_in(std::string_view text, std::string_view unit) {
  if (unit == "rad") {
    if (const std::optional<double> angle = multiple_of_pi(text)) return *angle;
  }
  return quantity_in(parse_printed_number(text), unit, fmt::format("'{}'", text));
}

Interval parse_range_in(std::string_view text, std::string_view unit) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos)
    throw InputError(fmt::format("expected LOW:HIGH, not '{}'", text));
  const auto end = [&](std::string_view digits, double open) {
    return trim(digits).empty() ? open : parse_number_in(trim(digits), unit).value();
  };
  return {end(text.substr(0, colon), -HUGE_VAL), end(text.substr(colon + 1), HUGE_VAL)};
}

bool lacks_a_unit(std::string_view text) {
  return !multiple_of_pi(text) && parse_printed_number(text).scale.unit.symbol.empty();
}

}  // namespace recharm
