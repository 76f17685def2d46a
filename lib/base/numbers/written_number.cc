#include "lib/base/numbers/written_number.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <regex>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm::written {
namespace {

void refuse_contradictions(const Number& number) {
  const bool is_limit = number.relation != Relation::equal;
  if (is_limit && !number.errors.empty()) throw InputError("a limit has no errors");
  if (number.fixed && (is_limit || !number.errors.empty())) {
    throw InputError("a fixed number has no errors, and is no limit");
  }
  if (!is_limit && number.confidence_level) {
    throw InputError("only a limit ('<' or '>') has a confidence level");
  }
}

void refuse_ambiguities(const Number& number) {
  if (number.errors.empty() || number.bracketed || number.errors.back().relative) return;
  const Decimal& central = number.central;
  const Decimal& last = number.errors.back().minus;
  // A value and its error are printed to the same place, which shows what a power belongs to.
  const bool are_aligned = last.decimals() == central.decimals();
  if (central.exponent.value_or(0) != 0 && !last.exponent && are_aligned && last.decimals() > 0) {
    throw InputError(fmt::format(
        "it is unclear whether e{0} belongs to the error too; write (VALUE +- ERROR)e{0} if so, "
        "and (VALUEe{0} +- ERROR) if not",
        *central.exponent));
  }
  if (central.exponent) return;
  const bool may_be_shared = number.scale.exponent != 0 && !are_aligned;
  if (may_be_shared || (last.exponent && (last.decimals() > 0 || central.decimals() == 0))) {
    throw InputError(fmt::format(
        "it is unclear whether {0}{1} belongs to the value too; write (VALUE +- ERROR)e{1} if so, "
        "and (VALUE +- ERRORe{1}) if not",
        may_be_shared ? "10^" : "e",
        may_be_shared ? number.scale.exponent : last.exponent.value_or(0)));
  }
  if (number.has_per_cent && (!are_aligned || last.decimals() == 0)) {
    throw InputError(
        "it is unclear whether the error is relative; write (VALUE +- ERROR) % if both are in "
        "per cent, and VALUE +- ERROR% rel if it is");
  }
}

Scale scale_in_context(const Number& number, const Scale& context) {
  if (!number.scale.unit.symbol.empty()) return number.scale;
  if (context.exponent != 0 && (number.scale.exponent != 0 || number.central.exponent)) {
    throw InputError(
        fmt::format("it is unclear whether its power of ten comes on top of the e{} of its "
                    "'unit'; give only one",
                    context.exponent));
  }
  return {number.scale.exponent + context.exponent, context.unit};
}

std::string label_by_place(std::size_t place, std::size_t count) {
  if (count == 1) return std::string(total_label);
  return place == 0 ? "stat" : place == 1 ? "syst" : fmt::format("error{}", place + 1);
}

void label_errors(std::vector<RawError>& errors, const std::vector<std::string>& labels) {
  std::set<std::string> seen;
  for (std::size_t i = 0; i < errors.size(); ++i) {
    std::string& label = errors[i].label;
    if (label.empty() && labels.empty()) label = label_by_place(i, errors.size());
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

// Half a unit of the last digit that is not a zero at the end of a whole number. The PDG keeps two
// digits of an error up to 35, so the zero of 10, 20 or 30 is no filler.
double half_unit_if_filled(const Digits& digits, bool is_error) {
  const std::string_view text = std::string_view(digits.text).substr(0, digits.text.find('e'));
  if (digits.value == 0)
    return text.find('.') == std::string_view::npos ? HUGE_VAL : digits.half_unit;
  if (text.find('.') != std::string_view::npos || (is_error && text.size() == 2 && text < "35"))
    return digits.half_unit;
  return digits.half_unit * std::pow(10, text.size() - text.find_last_not_of('0') - 1);
}

// A value and its errors are rounded to one place, so the zeros that they all end in only fill.
void widen_filled_digits(PrintedNumber& number) {
  std::vector<Digits*> all{&number.central};
  double common = half_unit_if_filled(number.central, /*is_error=*/false);
  for (PrintedError& error : number.errors) {
    if (!error.per_cent.empty()) return;
    for (Digits* side : {&error.plus, &error.minus}) {
      if (side->value == 0) continue;
      common = std::min(common, half_unit_if_filled(*side, /*is_error=*/true));
      all.push_back(side);
    }
  }
  if (all.size() == 1) return;
  for (Digits* digits : all) digits->half_unit = std::max(digits->half_unit, common);
}

// A unit or a relative error can overflow digits that were in range.
void refuse_extremes(const PrintedNumber& number) {
  double total = std::abs(number.central.value) + number.central.half_unit;
  for (const PrintedError& error : number.errors) {
    total += error.plus.value + error.plus.half_unit + error.minus.value + error.minus.half_unit;
  }
  if (!std::isfinite(total) || !std::isnormal(number.scale.size()))
    throw InputError("it is out of range");
}

}  // namespace

std::string label_in_brackets(std::string_view text) {
  if (text.empty() || text.find_first_of("0123456789.+-") == 0) return "";
  std::string word;
  for (const char c : text) {
    if (is_letter(c) || is_digit(c)) {
      word += c;
    } else if (!word.empty() && !word.ends_with('_')) {
      word += '_';
    }
  }
  if (word.ends_with('_')) word.pop_back();
  if (word == "fixed") throw InputError("a fixed number has no errors");
  if (!word.empty() && is_digit(word.front())) {
    throw InputError(fmt::format("start the label ({}) with a letter from a to z", text));
  }
  const std::string lower = lower_case(word);
  if (lower == "rel" || lower == "relative")
    throw InputError("write a relative error as ERROR% rel");
  constexpr std::array unit_words{"degree",   "degrees", "radian", "radians", "percent",
                                  "per_cent", "ppm",     "fm",     "mm"};
  if (is_unit(text) || is_unit(word) || lower.starts_with("mev") || lower.starts_with("gev") ||
      lower == "kev" || std::ranges::count(unit_words, lower) > 0) {
    throw InputError(fmt::format("write the unit {} without brackets", text));
  }
  return usual_label(word);
}

std::string without_commas(const std::string& digits) {
  if (digits.find(',') == std::string::npos) return digits;
  static const std::regex thousands("[1-9][0-9]{0,2}(,[0-9]{3})+([.][0-9.]*)?");
  static const std::regex decimals("[0-9]+,[0-9]*");
  const bool in_thousands = std::regex_match(digits, thousands);
  const bool is_decimal = std::regex_match(digits, decimals);
  std::string whole = replaced(digits, ",", "");
  std::string decimal = replaced(digits, ",", ".");
  if (in_thousands && is_decimal) {
    throw InputError(
        fmt::format("a comma could mark decimals or thousands; write {} or {}", decimal, whole));
  }
  if (!in_thousands && !is_decimal) {
    throw InputError(fmt::format("the commas of {} mark neither decimals nor thousands", digits));
  }
  return in_thousands ? whole : decimal;
}

double to_double(std::string_view mantissa, int exponent) {
  const std::string text = fmt::format("{}e{}", mantissa, exponent);
  double value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) {
    throw InputError(fmt::format("{} is out of range", text));
  }
  return value;
}

PrintedNumber interpret(Number number, const NumberContext& context) {
  if (number.errors.empty()) {
    number.scale.exponent += std::exchange(number.central.exponent, {}).value_or(0);
  }
  refuse_contradictions(number);
  refuse_ambiguities(number);
  PrintedNumber printed{.relation = number.relation,
                        .scale = scale_in_context(number, context.scale),
                        .confidence_level = number.confidence_level,
                        .fixed = number.fixed};
  label_errors(number.errors, context.error_labels);
  printed.central = resolve(number.central, printed.scale);
  if (printed.fixed) printed.central.half_unit = 0;
  for (const RawError& error : number.errors) printed.errors.push_back(resolve(error, printed));
  widen_filled_digits(printed);
  refuse_extremes(printed);
  return printed;
}

}  // namespace recharm::written
