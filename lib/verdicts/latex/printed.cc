#include "lib/verdicts/latex/printed.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm::latex {
namespace {

// Each reading either succeeds, or leaves the scanner and the numerals as they were.
class Scanner {
 public:
  Scanner(const Text& text, std::vector<Numeral>& numerals, bool is_cell)
      : text_(text), numerals_(numerals), is_cell_(is_cell) {}

  std::optional<Printed> number_at(std::size_t begin) {
    at_ = begin;
    Printed number{.begin = begin};
    if (!attempt([&] { return range_in_percent(number); }) &&
        !attempt([&] { return lone_sides(number); }) &&
        !attempt([&] { return with_value(number); }))
      return std::nullopt;
    number.end = at_;
    drop_filling_zeros(number);
    return number;
  }

 private:
  std::string_view rest() const { return std::string_view(text_.characters).substr(at_); }

  template <typename Reading>
  bool attempt(const Reading& read) {
    const std::size_t start = at_;
    const std::size_t count = numerals_.size();
    if (read()) return true;
    at_ = start;
    numerals_.resize(count);
    return false;
  }

  bool take_here(std::string_view word) {
    if (!rest().starts_with(word)) return false;
    at_ += word.size();
    return true;
  }
  void skip_spaces() {
    while (take_here(" ") || take_here(thin_space) || take_here("\u00a0")) {
    }
  }
  bool take(std::string_view word) {
    return attempt([&] {
      skip_spaces();
      return take_here(word);
    });
  }
  bool take_minus() { return take("-") || take("−") || take("–"); }
  bool take_plus_minus() { return take("±") || take("+-") || take("+/-") || take("∓"); }

  std::size_t digits_from(std::size_t offset) const {
    const std::string_view after = rest().substr(std::min(offset, rest().size()));
    return std::ranges::find_if_not(after, is_digit) - after.begin();
  }
  std::string take_digits() {
    const std::string_view digits = rest().substr(0, digits_from(0));
    at_ += digits.size();
    return std::string(digits);
  }
  // A comma or a thin space before exactly three digits.
  bool take_group_mark() {
    return std::ranges::any_of(
        std::array<std::string_view, 2>{",", thin_space},
        [&](std::string_view mark) { return digits_from(mark.size()) == 3 && take_here(mark); });
  }

  bool numeral(NumeralId& id, bool is_negative = false) {
    skip_spaces();
    const std::size_t start = at_;
    std::string plain = take_digits();
    if (!plain.empty() && plain.size() <= 3 && plain != "0") {
      while (take_group_mark()) plain += take_digits();
    }
    const bool may_have_comma = !plain.empty() && (is_cell_ || plain == "0");
    if (digits_from(1) > 0 && (take_here(".") || (may_have_comma && take_here(",")))) {
      plain = (plain.empty() ? "0." : plain + ".") + take_digits();
      while (digits_from(thin_space.size()) > 0 && take_here(thin_space)) plain += take_digits();
    }
    if (plain.empty() || plain.size() > 20) return false;
    const std::string sign = is_negative ? "-" : "";
    id = numerals_.size();
    numerals_.push_back(
        {sign + replaced(text_.characters.substr(start, at_ - start), thin_space, ""), "",
         text_.places[start]});
    numerals_.back().read_as(sign + plain);
    return true;
  }

  // Its sign is required.
  bool side(NumeralId& id) {
    const bool is_negative = !take("+");
    if ((is_negative && !take_minus()) || !numeral(id, is_negative)) return false;
    take("%");
    return true;
  }

  bool both_sides(Sides& sides, NumeralId first, NumeralId second) const {
    const auto is_lower = [&](NumeralId id) { return numerals_[id].digits.starts_with('-'); };
    sides = is_lower(first) ? Sides{second, first} : Sides{first, second};
    return is_lower(first) != is_lower(second);
  }

  // ^{+a}_{-b}, in either order.
  bool scripts(Sides& sides) {
    const auto script = [&](NumeralId& id) {
      return (take("^{") || take("_{")) && side(id) && take("}");
    };
    NumeralId first = 0;
    NumeralId second = 0;
    return attempt(
        [&] { return script(first) && script(second) && both_sides(sides, first, second); });
  }

  // +a / -b, (-b, +a) or +a -b.
  bool sides_in_a_row(Sides& sides) {
    return attempt([&] {
      NumeralId first = 0;
      NumeralId second = 0;
      const bool is_bracketed = take("(") || take("[");
      // The plus sign may be left out before a slash.
      const bool is_signed = attempt([&] { return side(first); });
      if (!is_signed && (!numeral(first) || !attempt([&] { return take("/"); }))) return false;
      if (is_signed && !take("/")) take(",");
      return side(second) && both_sides(sides, first, second) &&
             (!is_bracketed || take(")") || take("]"));
    });
  }

  bool lone_sides(Printed& number) {
    Sides sides;
    if (!is_cell_ || (!scripts(sides) && !sides_in_a_row(sides))) return false;
    number.errors = {sides};
    number.is_percent = take("%");
    return true;
  }

  // As `(stat.)`, `_{syst}` or `(σ_{stat})`.
  void skip_label() {
    for (const auto& [open, close] : {std::pair{"(", ')'}, {"_{", '}'}, {"[", ']'}}) {
      attempt([&] {
        if (!take(open)) return false;
        const std::string_view label = rest().substr(0, 24);
        const std::size_t end = label.find(close);
        if (end == std::string_view::npos || std::ranges::any_of(label.substr(0, end), is_digit))
          return false;
        at_ += end + 1;
        return true;
      });
    }
    for (const char* word : {"stat.", "stat", "syst.", "syst", "sys"}) take(word);
  }

  // The 6 of 1.27(6), with no space before it.
  bool short_error(Sides& sides, NumeralId value) {
    return attempt([&] {
      if (!take_here("(") || !numeral(sides.up) || !take_here(")")) return false;
      Numeral& error = numerals_[sides.down = sides.up];
      const int decimals = numerals_[value].decimals();
      if (error.decimals() == 0)
        error.read_as(fmt::format("{:.{}f}", error.value * std::pow(10, -decimals), decimals));
      return true;
    });
  }

  bool error(Printed& number, NumeralId value) {
    Sides sides;
    const auto symmetric = [&] {
      if (!take_plus_minus()) return false;
      if (scripts(sides)) return true;
      const bool is_read = numeral(sides.up);
      sides.down = sides.up;
      return is_read;
    };
    if (!short_error(sides, value) && !scripts(sides) && !attempt(symmetric) &&
        !(is_cell_ && sides_in_a_row(sides)))
      return false;
    number.errors.push_back(sides);
    number.is_percent = take("%") || number.is_percent;
    skip_label();
    return true;
  }

  void exponent(Printed& number) {
    const auto power = [&] {
      const bool is_negative = !take("+") && take_minus();
      skip_spaces();
      if (digits_from(0) == 0 || digits_from(0) > 2) return false;
      number.exponent = (is_negative ? -1 : 1) * std::stoi(take_digits());
      return true;
    };
    if (!attempt([&] {
          return (take("×") || take("·") || take("x")) && take("10") && take("^{") && power() &&
                 take("}");
        }))
      attempt([&] { return (take("e") || take("E")) && !rest().starts_with(' ') && power(); });
  }

  // A value and its errors are rounded to one place, so zeros that all of them end in only fill.
  void drop_filling_zeros(const Printed& number) {
    std::size_t zeros = number.errors.empty() ? 0 : SIZE_MAX;
    for (const NumeralId id : number.parts()) {
      const std::string& plain = numerals_[id].meaning;
      const bool may_fill = numerals_[id].decimals() == 0 && numerals_[id].value != 0;
      zeros = std::min(zeros, may_fill ? plain.size() - 1 - plain.find_last_not_of('0') : 0);
    }
    for (const NumeralId id : number.parts()) {
      Numeral& one = numerals_[id];
      if (zeros > 0 && one.meaning.find('e') == std::string::npos)
        one.read_as(fmt::format("{}e{}", one.meaning.substr(0, one.meaning.size() - zeros), zeros));
    }
  }

  // As a part of a total, 0.5-1 % is at most 1 %.
  bool range_in_percent(Printed& number) {
    NumeralId id = 0;
    if (!is_cell_ || !numeral(id)) return false;
    take("%");
    numerals_.pop_back();
    if (!take_minus()) return false;
    take("-");
    if (!numeral(id) || !take("%")) return false;
    numerals_[id].is_bound = number.is_percent = true;
    number.value = id;
    return true;
  }

  bool with_value(Printed& number) {
    if (is_cell_ && !take("≈")) take_plus_minus();
    const bool is_bound = is_cell_ && take("<");
    const bool is_bracketed = take("(") || take("[");
    const bool is_negative = !take("+") && take_minus();
    NumeralId value = 0;
    if (!numeral(value, is_negative)) return false;
    number.value = value;
    numerals_[value].is_bound = is_bound;
    number.is_percent = take("%");
    exponent(number);
    const int own_exponent = number.exponent;
    while (number.errors.size() < 8 && error(number, value)) exponent(number);
    if (is_bracketed && !take(")") && !take("]")) return false;
    if (is_bracketed && number.errors.empty() && !is_cell_) return false;
    exponent(number);
    // One exponent cannot serve 1.2e3 ± 4e1.
    if (own_exponent != 0 && own_exponent != number.exponent) return false;
    number.is_percent = take("%") || number.is_percent;
    attempt([&] {
      NumeralId aside = 0;
      if (!is_cell_ || (!take("(") && !take("[")) || !numeral(aside, take_minus())) return false;
      if (!take("%")) take("σ");
      if (!take(")") && !take("]")) return false;
      number.aside = aside;
      return true;
    });
    attempt([&] {
      NumeralId second = 0;
      if (!is_cell_ || number.aside || !number.errors.empty() || numerals_[value].decimals() == 0 ||
          !take("/") || !numeral(second) || numerals_[second].decimals() == 0)
        return false;
      number.aside = second;
      return true;
    });
    // 10^{-3} is no 10.
    return !rest().starts_with("^{") || numerals_[value].digits != "10";
  }

  const Text& text_;
  std::vector<Numeral>& numerals_;
  bool is_cell_;
  std::size_t at_ = 0;
};

}  // namespace

void Numeral::read_as(std::string plain) {
  meaning = std::move(plain);
  value = exactly<double>(meaning).value_or(NAN);
  const std::size_t power = meaning.find('e');
  half_unit = std::pow(10, power == std::string::npos
                               ? -decimals()
                               : exactly<int>(meaning.substr(power + 1)).value_or(0)) /
              2;
}

int Numeral::decimals() const {
  const std::size_t point = meaning.find('.');
  return point == std::string::npos ? 0 : static_cast<int>(meaning.size() - point - 1);
}

std::vector<NumeralId> Printed::parts() const {
  std::vector<NumeralId> all;
  if (value) all.push_back(*value);
  for (const Sides& sides : errors) all.insert(all.end(), {sides.up, sides.down});
  return all;
}

std::vector<Printed> numbers_in(const Text& text, std::vector<Numeral>& numerals) {
  const std::string& all = text.characters;
  std::vector<Printed> numbers;
  Scanner scanner(text, numerals, false);
  int scripts = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    scripts =
        std::max(0, scripts + static_cast<int>(all[i] == '{') - static_cast<int>(all[i] == '}'));
    const char before = i == 0 ? ' ' : all[i - 1];
    const bool is_within_word = is_letter(before) || is_digit(before) || before == '.' ||
                                before == '}' || (before == '(' && all[i] != '-');
    if (scripts > 0 || is_within_word ||
        (!is_digit(all[i]) && all[i] != '(' && all[i] != '-' && all[i] != '+')) {
      // A value with errors may open a remark in brackets.
      if (scripts > 0 || before != '(' || !is_digit(all[i])) continue;
    }
    const std::size_t count = numerals.size();
    const std::optional<Printed> number = scanner.number_at(i);
    if (!number) continue;
    const bool is_in_fraction = std::string_view(all).substr(number->end).starts_with(")/(") ||
                                std::string_view(all).substr(0, i).ends_with(")/(");
    if (before == '(' && !is_in_fraction && number->errors.empty() && !number->is_percent &&
        numerals[count].decimals() == 0) {
      numerals.resize(count);
    } else {
      numbers.push_back(*number);
    }
    i = number->end - 1;
  }
  return numbers;
}

std::optional<Printed> number_of_cell(const Text& text, std::vector<Numeral>& numerals) {
  const std::size_t count = numerals.size();
  std::optional<Printed> number = Scanner(text, numerals, true).number_at(0);
  if (number) {
    // A unit may have a power.
    std::string_view rest = trim(std::string_view(text.characters).substr(number->end));
    const std::string_view plain = rest.substr(0, rest.find_first_of("^_"));
    const bool goes_on =
        !plain.empty() && std::string_view("-+/:×→<").find(plain.front()) != std::string_view::npos;
    // How often an error per track enters is not known.
    const bool is_per_item = plain.starts_with("per ") || plain.starts_with("each");
    if (rest.size() <= 16 && !goes_on && !is_per_item && std::ranges::none_of(plain, is_digit))
      return number;
  }
  numerals.resize(count);
  return std::nullopt;
}

}  // namespace recharm::latex
