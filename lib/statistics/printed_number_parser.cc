// number = ["<" | ">"] ("(" body ")" | body) scale ["(fixed)"] [("@" | "at") level]
// body   = value [unit] {error [unit] [label]}
// error  = ("+-" | "-+") decimal ["% rel"] | "+" decimal "-" decimal | "-" decimal "+" decimal
//          | "(" last digits ")"
// scale  = [exponent] [unit]
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/io/error.h"
#include "lib/io/text.h"
#include "lib/statistics/plain_spelling.h"
#include "lib/statistics/printed_number.h"

namespace recharm {
namespace {

constexpr std::string_view digit_characters = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Digits as they stand in the text, before the shared scale is known.
struct Decimal {
  std::string mantissa;
  std::optional<int> exponent;
  std::optional<double> exact;  // The value of a fraction or a root, which has no last digit.

  int decimals() const {
    const std::size_t point = mantissa.find('.');
    return point == std::string::npos ? 0 : static_cast<int>(mantissa.size() - point - 1);
  }
};

struct RawError {
  Decimal plus;
  Decimal minus;
  std::string label;
  bool two_sided = false;
  bool reversed = false;
  bool relative = false;
};

double to_double(std::string_view mantissa, int exponent) {
  const std::string text = fmt::format("{}e{}", mantissa, exponent);
  double value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) {
    throw InputError(fmt::format("{} is out of range", text));
  }
  return value;
}

Digits resolve(const Decimal& decimal, const Scale& scale) {
  if (decimal.exact) return {decimal.mantissa, *decimal.exact * scale.size(), 0};
  const int power = decimal.exponent.value_or(0) + scale.exponent + scale.unit.power_of_ten;
  return {decimal.mantissa + (decimal.exponent ? fmt::format("e{}", *decimal.exponent) : ""),
          to_double(decimal.mantissa, power) * scale.unit.factor,
          to_double("0.5", power - decimal.decimals()) * scale.unit.factor};
}

PrintedError resolve(const RawError& raw, const PrintedNumber& number) {
  PrintedError error{raw.label, resolve(raw.plus, number.scale), resolve(raw.minus, number.scale),
                     raw.two_sided, raw.reversed};
  for (Digits* side : {&error.plus, &error.minus}) {
    if (raw.two_sided && side->text == "0") side->half_unit = 0;
  }
  if (!raw.relative) return error;
  const Digits share = resolve(raw.plus, parse_scale("%"));
  const double size = std::abs(number.central.value);
  error.per_cent = share.text;
  error.plus = error.minus = {fmt::format("{:.6g}", size * share.value / number.scale.size()),
                              size * share.value,
                              size * share.half_unit + number.central.half_unit * share.value};
  return error;
}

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

void label_errors(std::vector<RawError>& errors, std::vector<std::string> labels) {
  if (labels.empty() && errors.size() == 1) labels = {std::string(total_label)};
  if (labels.empty() && errors.size() >= 2) labels = {"stat", "syst"};
  std::set<std::string> seen;
  for (std::size_t i = 0; i < errors.size(); ++i) {
    std::string& label = errors[i].label;
    if (label.empty() && i < labels.size()) label = labels[i];
    if (label.empty()) throw InputError("label each error, as in '+- 0.1 stat +- 0.2 syst'");
    if (!seen.insert(label).second) {
      throw InputError(fmt::format("two errors have the label '{}'", label));
    }
    if (label == total_label && errors.size() > 1) {
      throw InputError("a total error cannot stand beside other errors");
    }
  }
}

class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  PrintedNumber number(const NumberContext& context) {
    PrintedNumber parsed;
    if (take("<")) {
      parsed.relation = Relation::below;
    } else if (take(">")) {
      parsed.relation = Relation::above;
    }
    const bool is_negated = take("-(");
    const bool bracketed = is_negated || take("(");
    Decimal central = value(is_negated);
    if (!bracketed) central.exponent = power_before_errors(central.exponent);
    if (!bracketed) unit_on_each_ = unit_before_errors();
    std::vector<RawError> errors = all_errors(central);
    if (bracketed && !take(")")) expected("')'");
    if (is_negated && std::ranges::any_of(errors, &RawError::two_sided)) {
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
    const bool has_per_cent = parsed.scale.unit.symbol == "%" && unit_on_each_.empty();
    if (errors.empty()) parsed.scale.exponent += std::exchange(central.exponent, {}).value_or(0);
    check(parsed, central, errors, bracketed, has_per_cent);
    if (parsed.scale.unit.symbol.empty()) {
      if (context.scale.exponent != 0 && (parsed.scale.exponent != 0 || central.exponent)) {
        throw InputError(
            fmt::format("it is unclear whether its power of ten comes on top of the e{} of its "
                        "'unit'; give only one",
                        context.scale.exponent));
      }
      parsed.scale.exponent += context.scale.exponent;
      parsed.scale.unit = context.scale.unit;
    }

    label_errors(errors, context.error_labels);
    parsed.central = resolve(central, parsed.scale);
    if (parsed.fixed) parsed.central.half_unit = 0;
    for (const RawError& error : errors) parsed.errors.push_back(resolve(error, parsed));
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
  static void check(const PrintedNumber& parsed, const Decimal& central,
                    const std::vector<RawError>& errors, bool bracketed, bool has_per_cent) {
    const bool is_limit = parsed.relation != Relation::equal;
    if (is_limit && !errors.empty()) throw InputError("a limit has no errors");
    if (parsed.fixed && (is_limit || !errors.empty())) {
      throw InputError("a fixed number has no errors, and is no limit");
    }
    if (!is_limit && parsed.confidence_level) {
      throw InputError("only a limit ('<' or '>') has a confidence level");
    }
    if (errors.empty() || bracketed || errors.back().relative) return;
    const Decimal& last = errors.back().minus;
    // A value and its error are printed to the same place, which shows what a power belongs to.
    const bool are_aligned = last.decimals() == central.decimals();
    if (central.exponent.value_or(0) != 0 && !last.exponent && are_aligned && last.decimals() > 0) {
      throw InputError(fmt::format(
          "it is unclear whether e{0} belongs to the error too; write (VALUE +- ERROR)e{0} if so, "
          "and (VALUEe{0} +- ERROR) if not",
          *central.exponent));
    }
    if (central.exponent) return;
    if (parsed.scale.exponent != 0 && !are_aligned) {
      throw InputError(
          fmt::format("it is unclear whether 10^{0} belongs to the value too; write (VALUE +- "
                      "ERROR)e{0} if so, "
                      "and (VALUE +- ERRORe{0}) if not",
                      parsed.scale.exponent));
    }
    if (last.exponent && (last.decimals() > 0 || central.decimals() == 0)) {
      throw InputError(fmt::format(
          "it is unclear whether e{0} belongs to the value too; write (VALUE +- ERROR)e{0} if so, "
          "and (VALUE +- ERRORe{0}) if not",
          *last.exponent));
    }
    if (has_per_cent && (!are_aligned || last.decimals() == 0)) {
      throw InputError(
          "it is unclear whether the error is relative; write (VALUE +- ERROR) % if both are in "
          "per cent, and VALUE +- ERROR% rel if it is");
    }
  }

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

  // "e-3", but not the "eV" of a unit.
  std::optional<int> attached_exponent() {
    if (rest_.find_first_of("eE") != 0 || rest_.find_first_of("+-0123456789", 1) != 1) return {};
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
    while (true) {
      if (std::vector<RawError> stacked = stacked_errors(); !stacked.empty()) {
        errors.insert(errors.end(), stacked.begin(), stacked.end());
        continue;
      }
      std::optional<RawError> error = concise_error(central);
      if (!error) error = signed_error();
      if (!error) return errors;
      error->label = label();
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
    std::string word = usual_spelling(take_any_of(letters));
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
    const double level = to_double(decimal("a confidence level").mantissa, -2);
    if (!take("%")) expected("'%'");
    for (const std::string_view words : {"CL_s", "CLs", "CL", "C.L.", "C. L.", "confidence level"})
      take(words);
    if (!trim(rest_).empty()) expected("nothing more");
    if (level <= 0 || level >= 1) throw InputError("a confidence level lies between 0 and 100%");
    return level;
  }

  std::string_view rest_;
  std::string_view unit_on_each_;
  bool power_on_each_ = false;
};

}  // namespace

PrintedNumber parse_printed_number(std::string_view text, const NumberContext& context) {
  try {
    return Parser(plain_spelling(text)).number(context);
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("cannot read the number '{}': {}", text.substr(0, 200), error.what()));
  }
}

Scale parse_scale(std::string_view text) { return Parser(plain_spelling(text)).scale(); }

}  // namespace recharm
