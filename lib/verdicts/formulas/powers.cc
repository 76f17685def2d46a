#include "lib/verdicts/formulas/powers.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/error.h"

namespace recharm::manuscript {
namespace {

Powers combined(double times_a, const Powers& a, double times_b = 0, const Powers& b = {}) {
  Powers result{};
  for (std::size_t i = 0; i < result.size(); ++i) {
    result[i] = times_a * a[i] + times_b * b[i];
    if (std::abs(result[i] - std::round(result[i])) < 1e-9) result[i] = std::round(result[i]);
  }
  return result;
}

}  // namespace

Powers powers_of(const Dimension& dimension) {
  return {1.0 * dimension.energy, 1.0 * dimension.time, 1.0 * dimension.area};
}

std::optional<Dimension> dimension_of(const Powers& powers) {
  if (std::ranges::any_of(powers,
                          [](double p) { return p != std::round(p) || std::abs(p) > 99; })) {
    return {};
  }
  return Dimension{static_cast<int>(powers[0]), static_cast<int>(powers[1]),
                   static_cast<int>(powers[2])};
}

std::string described(const Powers& powers) {
  const std::optional<Dimension> dimension = dimension_of(powers);
  return dimension ? in_words(*dimension) : "in no whole power of a unit";
}

Powers powers_of(const Function& function, const Syntax& call,
                 const std::vector<ArgumentUnit>& operands) {
  const auto is = [&](std::size_t i) {
    const Syntax& argument = call.arguments[i];
    const bool is_subtracted = argument.kind == Syntax::Kind::call && argument.text == "-";
    return fmt::format("{} is {}", to_string(is_subtracted ? argument.arguments[0] : argument),
                       described(operands[i].powers));
  };
  const auto require_plain = [&](std::size_t i) {
    if (operands[i].powers == Powers{}) return;
    throw InputError(
        fmt::format("mismatched units: {}, where {} needs a plain number", is(i), call.text));
  };
  const Powers& first = operands.front().powers;
  switch (function.units) {
    case UnitRule::product:
      return combined(1, first, 1, operands[1].powers);
    case UnitRule::quotient:
      return combined(1, first, -1, operands[1].powers);
    case UnitRule::root:
      return combined(0.5, first);
    case UnitRule::power:
      require_plain(1);
      if (!operands[1].constant) require_plain(0);
      return combined(operands[1].constant.value_or(0), first);
    case UnitRule::plain:
      for (std::size_t i = 0; i < operands.size(); ++i) require_plain(i);
      return {};
    default:
      break;
  }
  // Zero is the same in every unit.
  const auto has_unit = [](const ArgumentUnit& operand) { return operand.constant != 0.0; };
  const auto lead =
      static_cast<std::size_t>(std::ranges::find_if(operands, has_unit) - operands.begin()) %
      operands.size();
  for (std::size_t i = lead; i < operands.size(); ++i) {
    if (!has_unit(operands[i]) || operands[i].powers == operands[lead].powers) continue;
    throw InputError(fmt::format("mismatched units: {}, and {}", is(lead), is(i)));
  }
  return function.units == UnitRule::same ? operands[lead].powers : Powers{};
}

}  // namespace recharm::manuscript
