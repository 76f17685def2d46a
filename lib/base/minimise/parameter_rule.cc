#include "lib/base/minimise/parameter_rule.h"

#include <array>

#include <fmt/core.h>

#include "lib/base/columns/csv_cell.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/in_unit.h"

namespace recharm {

RuleForm form_of(ParameterRule::Kind kind) {
  constexpr auto forms = std::to_array<RuleForm>({{"free", "NAME[=START]"},
                                                  {"fix", "NAME[=VALUE]"},
                                                  {"bound", "NAME=LOW:HIGH"},
                                                  {"constrain", "NAME=VALUE+-ERROR"},
                                                  {"share", "NAME=OTHER"}});
  return forms.at(static_cast<std::size_t>(kind));
}

ParameterRule parse_rule(ParameterRule::Kind kind, std::string_view text) {
  const std::size_t sign = text.find('=');
  const bool has_sign = sign != std::string_view::npos;
  const std::string name(trim(text.substr(0, sign)));
  const std::string value(has_sign ? trim(text.substr(sign + 1)) : "");
  if (name.empty() || (value.empty() && (has_sign || kind > ParameterRule::Kind::fixed)))
    throw InputError(fmt::format("expected {}, not '{}'", form_of(kind).text, text));
  return {kind, name, value, {option(form_of(kind).option)}};
}

double rule_number(std::string_view text, std::optional<std::string_view> unit) {
  const CellNumber number = read_cell(trim(text));
  if (number.form <= CellNumber::Form::decimal_comma) return number.value;
  if (unit) return parse_number_in(trim(text), *unit).value();
  throw InputError(
      fmt::format("expected a number such as 1.85, with no unit, not '{}'", excerpt(text)));
}

Interval rule_range(std::string_view text, std::optional<std::string_view> unit) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos)
    throw InputError(fmt::format("expected LOW:HIGH, not '{}'", text));
  const auto end = [&](std::string_view digits, double open) {
    return trim(digits).empty() ? open : rule_number(digits, unit);
  };
  const Interval range{end(text.substr(0, colon), -HUGE_VAL),
                       end(text.substr(colon + 1), HUGE_VAL)};
  if (range.low < range.high) return range;
  throw InputError(fmt::format(
      "the lower bound of '{}' is not below the upper: they are {:g} and {:g}{}", text, range.low,
      range.high, unit.value_or("").empty() ? "" : fmt::format(" {}", unit.value_or(""))));
}

}  // namespace recharm
