// number = ["<" | ">"] ("(" body ")" | body) scale ["(fixed)"] [("@" | "at") level]
// body   = value [unit] {error [unit] [label]}
// error  = ("+-" | "-+") decimal ["% rel"] | "+" decimal "-" decimal | "-" decimal "+" decimal
//          | "(" last digits ")"
// scale  = [exponent] [unit]
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/written_number.h"

namespace recharm::written {
namespace {

constexpr std::string_view digit_characters = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Cuts off the confidence level of a limit, and returns it from its first digit on.
std::optional<std::string_view> split_level(std::string_view& text) {
  for (const std::string_view lead : {"@", "at the ", "at ", "("}) {
    const std::size_t at = text.find(lead);
    if (at == std::string_view::npos) continue;
    std::string_view level = text.substr(at + lead.size());
    if (lead == "(" && (level.find('%') == std::string_view::npos || !level.ends_with(')')))
      continue;
    if (level.ends_with(')')) level.remove_suffix(1);
    text = trim(text.substr(0, at));
    if (text.ends_with('(')) text.remove_suffix(1);
    return level;
  }
  return {};
}

class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  Number number() {
    Number parsed;
    if (take("<")) {
      parsed.relation = Relation::below;
    } else if (take(">")) {
      parsed.relation = Relation::above;
    }
    const bool is_negated = take("-(");
    parsed.bracketed = is_negated || take("(");
    parsed.central = value(is_negated);
    if (!parsed.bracketed) {
      parsed.central.exponent = power_before_errors(parsed.central.exponent);
      unit_on_each_ = unit_before_errors();
    }
    parsed.errors = all_errors(parsed.central);
    if (parsed.bracketed && !take(")")) expected("')'");
    if (is_negated && std::ranges::any_of(parsed.errors, &RawError::two_sided)) {
      throw InputError(
          "it is unclear whether the sign exchanges the sides of the error; put it inside");
    }

    if (rest_.ends_with("(fixed)")) {
      parsed.fixed = true;
      rest_.remove_suffix(std::string_view("(fixed)").size());
    }
    if (const auto level = split_level(rest_)) {
      parsed.confidence_level = Parser(*level).confidence_level();
    }
    if (!unit_on_each_.empty() && !trim(rest_).empty()) expected("nothing more");
    parsed.scale = Parser(unit_on_each_.empty() ? rest_ : unit_on_each_).scale();
    parsed.has_per_cent = parsed.scale.unit.symbol == "%" && unit_on_each_.empty();
    return parsed;
  }

  Scale scale() {
    Scale parsed;
    rest_ = trim(rest_);
    if (const std::optional<int> power = attached_exponent()) {
      parsed.exponent = *power;
    } else if (take("x") || take("*") || rest_.starts_with("10^")) {
      parsed.exponent = power_of_ten();
    }
    rest_ = trim(rest_);
    if (!rest_.empty() && rest_.find_first_of("0123456789.+-()") == 0)
      expected("an error or a unit");
    if (rest_.starts_with('%') && rest_.find_first_of("(+") != std::string_view::npos) {
      throw InputError("write a relative error as ERROR% rel, and a common % after all errors");
    }
    if (rest_.find('+') != std::string_view::npos) {
      throw InputError("write the unit once, after the errors, as in (892 +- 1) MeV");
    }
    parsed.unit = parse_unit(replaced(replaced(replaced(rest_, "*", " "), " /", "/"), "/ ", "/"));
    return parsed;
  }

 private:
  // How an error is set: 1.27 +- 0.06, 1.27(6) or 1.27 (6).
  enum class Setting : std::uint8_t { with_signs, attached, spaced };

  [[noreturn]] void expected(std::string_view what) const {
    const std::string_view rest = trim(rest_);
    throw InputError(rest.empty() ? fmt::format("expected {} at its end", what)
                                  : fmt::format("expected {} at '{}'", what, rest));
  }

  bool take(std::string_view token) {
    const std::string_view rest = trim(rest_);
    if (!rest.starts_with(token)) return false;
    rest_ = rest.substr(token.size());
    return true;
  }

  std::string_view take_any_of(std::string_view characters) {
    const std::string_view run = rest_.substr(0, rest_.find_first_not_of(characters));
    rest_.remove_prefix(run.size());
    return run;
  }

  int signed_integer() {
    const bool negative = take("-");
    if (!negative) take("+");
    const std::string_view digits = take_any_of(digit_characters);
    if (digits.empty()) expected("an exponent");
    if (digits.size() > 3) throw InputError("the exponent is out of range");
    return static_cast<int>(to_double(digits, 0)) * (negative ? -1 : 1);
  }

  // A PDF loses the raising of an exponent, which only a minus sign makes up for.
  int power_of_ten() {
    if (!take("10")) expected("'10^'");
    if (!take("^") && !trim(rest_).starts_with('-')) {
      throw InputError("it is unclear which digits after the 'x' were raised; write 10^N");
    }
    return signed_integer();
  }

  // The first power of 1.5 x 10^-3 +- 0.2 x 10^-3. Each error then has its own.
  std::optional<int> power_before_errors(std::optional<int> attached) {
    const std::string_view before = rest_;
    if (!attached && rest_.find("+-") != std::string_view::npos && (take("x") || take("*"))) {
      const int power = power_of_ten();
      power_on_each_ = trim(rest_).starts_with("+-");
      if (power_on_each_) return power;
    }
    rest_ = before;
    return attached;
  }

  // The MeV of 892 MeV +- 1 MeV.
  std::string_view unit_before_errors() {
    const std::size_t end = std::min(rest_.find('+'), rest_.find("-+"));
    const std::string_view unit = trim(rest_.substr(0, end));
    if (end == std::string_view::npos || !is_unit(unit)) return {};
    rest_.remove_prefix(end);
    return unit;
  }

  // "e-3" or Fortran's "D-3", but not the "eV" or "deg" of a unit.
  std::optional<int> attached_exponent() {
    if (rest_.find_first_of("eEdD") != 0 || rest_.find_first_of("+-0123456789", 1) != 1) return {};
    rest_.remove_prefix(1);
    return signed_integer();
  }

  Decimal decimal(std::string_view what) {
    rest_ = trim(rest_);
    std::string digits(take_any_of("0123456789."));
    while (rest_.starts_with(',') && rest_.find_first_of(digit_characters) == 1) {
      digits += take_any_of(",");
      digits += take_any_of("0123456789.");
    }
    Decimal parsed{without_commas(digits)};
    if (parsed.mantissa.find_first_of(digit_characters) == std::string::npos) expected(what);
    if (std::ranges::count(parsed.mantissa, '.') > 1) {
      throw InputError(fmt::format("{} has two decimal points", parsed.mantissa));
    }
    if (rest_.starts_with(' ') && rest_.find_first_of(digit_characters) == 1 &&
        !rest_.starts_with(" 10^")) {
      throw InputError(fmt::format(
          "the space after {} could part two numbers or group the digits of one; leave it out",
          parsed.mantissa));
    }
    parsed.exponent = attached_exponent();
    if (power_on_each_ && (take("x") || take("*"))) parsed.exponent = power_of_ten();
    return parsed;
  }

  // A whole number or the root of one: either side of a fraction such as 1/sqrt(2).
  Decimal exact_term() {
    const bool root = take("sqrt(");
    const std::string digits(take_any_of(digit_characters));
    if (digits.empty() || (root && !take(")"))) expected("a whole number or sqrt(N)");
    const double whole = to_double(digits, 0);
    return {root ? "sqrt(" + digits + ")" : digits, {}, root ? std::sqrt(whole) : whole};
  }

  Decimal exact_value() {
    Decimal parsed = exact_term();
    if (!take("/")) return parsed;
    const Decimal denominator = exact_term();
    if (denominator.exact == 0.0) throw InputError("it divides by zero");
    return {parsed.mantissa + "/" + denominator.mantissa,
            {},
            parsed.exact.value_or(0) / denominator.exact.value_or(1)};
  }

  Decimal value(bool is_negated) {
    const bool negative = take("-") != is_negated;
    if (!negative) take("+");
    rest_ = trim(rest_);
    const std::size_t after = std::min(rest_.find_first_not_of(digit_characters), rest_.size());
    const bool exact = rest_.starts_with("sqrt(") || rest_.substr(after).starts_with('/');
    Decimal parsed = exact                      ? exact_value()
                     : rest_.starts_with("10^") ? Decimal{"1"}
                                                : decimal("a number");
    if (negative) {
      parsed.mantissa.insert(0, "-");
      if (parsed.exact) *parsed.exact *= -1;
    }
    return parsed;
  }

  // The 0.06 that "(6)" means after 1.27. With a point, as in 12.3(1.4), it stands as written.
  Decimal last_digits(const Decimal& central) {
    Decimal error = decimal("an error");
    const auto decimals = static_cast<std::size_t>(central.decimals());
    std::string& digits = error.mantissa;
    if (decimals > 0 && digits.find('.') == std::string::npos) {
      if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
      digits.insert(digits.size() - decimals, ".");
    }
    error.exponent = central.exponent;
    return error;
  }

  std::optional<RawError> concise_error(const Decimal& central) {
    const std::string_view before = rest_;
    if (!take("(")) return {};
    RawError error{.two_sided = take("+")};
    const std::string_view inside = trim(rest_.substr(0, rest_.find(')')));
    if (inside.empty() || inside.find_first_not_of("0123456789. -") != std::string_view::npos) {
      rest_ = before;
      return {};
    }
    if (is_year(inside)) {
      throw InputError(fmt::format(
          "({}) could be a year or an error; leave a year out, and write an error with +-",
          inside));
    }
    error.plus = error.minus = last_digits(central);
    if (error.two_sided) {
      if (!take("-")) expected("the lower error");
      error.minus = last_digits(central);
    }
    if (!take(")")) expected("')'");
    return error;
  }

  std::optional<RawError> signed_error() {
    RawError error;
    error.reversed = take("-+");
    if (error.reversed || take("+-")) {
      error.plus = error.minus = decimal("a positive error");
      error.relative = take_relative_mark();
    } else if (take("+")) {
      error.two_sided = true;
      error.plus = decimal("an upper error");
      take("/");
      if (!take("-")) expected("the lower error");
      error.minus = decimal("a lower error");
    } else if (take("-")) {
      error.two_sided = error.reversed = true;
      error.minus = decimal("a lower error");
      if (!take("+")) {
        throw InputError(
            "a '-' could start a range or a lower error; write the latter as +0 -ERROR");
      }
      error.plus = decimal("an upper error");
    } else {
      return {};
    }
    if (!unit_on_each_.empty() && !error.relative && !take(unit_on_each_)) {
      throw InputError(fmt::format(
          "the value is in {0}, and an error is not; write (VALUE +- ERROR) {0}, or ERROR% rel for "
          "a relative one",
          unit_on_each_));
    }
    return error;
  }

  // +0.3 +0.1 -0.2 -0.4: first all upper sides, then all lower ones.
  std::vector<RawError> stacked_errors() {
    const std::string_view before = rest_;
    std::vector<RawError> errors;
    while (!trim(rest_).starts_with("+-") && take("+")) {
      errors.push_back({.plus = decimal("an upper error"), .two_sided = true});
    }
    if (errors.size() < 2) {
      rest_ = before;
      return {};
    }
    for (RawError& error : errors) {
      if (!take("-")) expected("a lower error for each upper one");
      error.minus = decimal("a lower error");
    }
    return errors;
  }

  bool take_relative_mark() {
    const std::string_view before = rest_;
    if (take("%") && (take("rel.") || take("rel") || take("(rel)") || take("(rel.)"))) return true;
    rest_ = before;
    return false;
  }

  std::vector<RawError> all_errors(const Decimal& central) {
    std::vector<RawError> errors;
    std::optional<Setting> setting;
    while (true) {
      if (std::vector<RawError> stacked = stacked_errors(); !stacked.empty()) {
        errors.insert(errors.end(), stacked.begin(), stacked.end());
        setting = Setting::with_signs;
        continue;
      }
      const std::string_view start = rest_;
      std::optional<RawError> error = concise_error(central);
      const Setting own = !error                   ? Setting::with_signs
                          : start.starts_with(' ') ? Setting::spaced
                                                   : Setting::attached;
      if (!error) error = signed_error();
      if (!error) return errors;
      error->label = label();
      const bool stands_out = (setting == Setting::with_signs && own != Setting::with_signs) ||
                              (setting == Setting::attached && own == Setting::spaced);
      if (stands_out && error->label.empty() && !error->two_sided) {
        throw InputError(fmt::format(
            "{} could be a citation or an error; put a citation in [ ], and write all errors alike",
            trim(start.substr(0, start.find(')') + 1))));
      }
      setting = own;
      errors.push_back(std::move(*error));
    }
  }

  // A word after an error is a label only if it is a known one or stands in brackets. Any other
  // must be a unit, so that "Mev" cannot pass as the label of a plain number.
  std::string label() {
    const std::string_view before = rest_;
    rest_ = trim(rest_);
    const std::size_t end = rest_.find(')');
    if (rest_.starts_with('(') && end != std::string_view::npos) {
      std::string word = label_in_brackets(trim(rest_.substr(1, end - 1)));
      rest_ = word.empty() ? before : rest_.substr(end + 1);
      return word;
    }
    std::string word = usual_label(take_any_of(letters));
    if (std::ranges::count(usual_error_labels(), word) > 0) {
      take(".");
      return word;
    }
    if (word.size() > 3 && !is_unit(word)) {
      throw InputError(unknown("label or unit", word, usual_error_labels()) +
                       " (another label goes in brackets)");
    }
    rest_ = before;
    return "";
  }

  double confidence_level() {
    const Decimal digits = decimal("a confidence level");
    const double level = to_double(digits.mantissa, digits.exponent.value_or(0) - 2);
    if (!take("%")) expected("'%'");
    for (const std::string_view words : {"CL_s", "CLs", "CL", "C.L.", "C. L.", "confidence level"})
      take(words);
    if (!trim(rest_).empty()) expected("nothing more");
    if (level <= 0 || level > 1 - 1e-12)
      throw InputError("a confidence level lies between 0 and 100%");
    return level;
  }

  std::string_view rest_;
  std::string_view unit_on_each_;
  bool power_on_each_ = false;
};

}  // namespace
}  // namespace recharm::written

namespace recharm {

PrintedNumber parse_printed_number(std::string_view text, const NumberContext& context) {
  try {
    return written::interpret(written::Parser(written::plain_spelling(text)).number(), context);
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("cannot read the number '{}': {}", text.substr(0, 200), error.what()));
  }
}

double parse_plain_number(std::string_view text) {
  const PrintedNumber number = parse_printed_number(text);
  if (!number.is_lone_value() || number.scale.unit.dimension != Dimension{})
    throw InputError(fmt::format("'{}' is no plain number", text));
  return number.central.value;
}

Scale parse_scale(std::string_view text) {
  return written::Parser(written::plain_spelling(text)).scale();
}

}  // namespace recharm
