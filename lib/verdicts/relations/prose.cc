// Relations that a paper states in its sentences and its symbols.
#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/verdicts/relations/statements.h"

namespace recharm::relations {
namespace {

Term scaled_term(const Found& found, const Printed& number, NumeralId id) {
  return times_ten_to(number.exponent, found.term(id));
}

// With the power of ten that brings it nearest to the printed number, since units are not read.
Term in_units_of(const Term& term, const Numeral& printed) {
  const double power = std::round(std::log10(printed.value / term.value));
  return std::abs(power) <= 12 ? times_ten_to(static_cast<int>(power), term) : term;
}

// Whether it holds, and is then kept. Sentences give no witness, so `least` evidence is needed.
bool keep_if_held(Found& found, NumeralId id, Kind kind, const Term& term, const std::string& words,
                  double least) {
  const Numeral& printed = found.numeral(id);
  return holds(term, printed) && evidence(term, printed) >= least &&
         found.add(id, {kind, term, words});
}

using Pair = std::pair<const Statement*, const Statement*>;

// `result` is a over b, or a times b, in each of the ways in which those two are printed.
void check_quotient(Found& found, const Statement& result, const std::vector<Pair>& pairs,
                    bool is_product) {
  const Numeral& printed = found.numeral(result.value);
  const auto term_of = [&](const Pair& pair) {
    const Term a = found.term(pair.first->value);
    const Term b = found.term(pair.second->value);
    return in_units_of(is_product ? a * b : a / b, printed);
  };
  const std::string words =
      fmt::format("{} {} {}", found.numeral(pairs[0].first->value).what,
                  is_product ? "times" : "over", found.numeral(pairs[0].second->value).what);
  for (const Pair& pair : pairs) {
    if (!keep_if_held(found, result.value, Kind::ratio, term_of(pair), words, 0)) continue;
    for (std::size_t k = 0; k < result.number->errors.size(); ++k) {
      Terms relative;
      for (const Statement* one : {pair.first, pair.second}) {
        if (k < one->number->errors.size())
          relative.push_back(found.term(one->number->errors[k].up) / found.term(one->value));
      }
      if (!relative.empty())
        keep_if_held(found, result.number->errors[k].up, Kind::ratio,
                     abs(found.term(result.value)) * quadrature(relative),
                     "the propagated error of " + words, 0);
    }
    return;
  }
  // A ratio is often fitted by itself, or corrected, and then only comes near.
  const Term term = term_of(pairs.front());
  if (pairs.size() == 1 && gap(term, printed) < 3 && is_one_digit_off(term, printed) &&
      result.number->errors.size() == 1 && result.column.empty() &&
      pairs[0].first->number->errors.size() == 1) {
    found.add(result.value, {Kind::ratio, term, words});
  } else {
    found.leave(result.value, "it is not " + words +
                                  " as those are printed, but may have been found in another way");
  }
}

void find_quotients(Found& found, const std::vector<Statement>& all) {
  std::map<std::pair<std::string, std::string>, std::vector<const Statement*>> by_symbol;
  for (const Statement& one : all) {
    if (!one.symbol.empty() && found.numeral(one.value).value != 0)
      by_symbol[{one.symbol, one.column}].push_back(&one);
  }
  // Of those that are printed very often, the nearest before `until`.
  const auto pairs_of = [](const auto& firsts, const auto& seconds, NumeralId until) {
    std::vector<Pair> pairs;
    const auto latest = [&](std::vector<const Statement*> some) {
      std::erase_if(some, [&](const Statement* one) { return one->value >= until; });
      std::ranges::reverse(some);
      some.resize(std::min<std::size_t>(some.size(), 3));
      return some;
    };
    for (const Statement* a : latest(firsts)) {
      for (const Statement* b : latest(seconds)) pairs.emplace_back(a, b);
    }
    return pairs;
  };
  for (const auto& [key, wholes] : by_symbol) {
    const auto& [symbol, column] = key;
    for (std::size_t cut = 2; cut + 2 < symbol.size() && wholes.size() <= 20; ++cut) {
      const bool is_quotient = symbol[cut] == '/';
      const auto first = by_symbol.find({symbol.substr(0, cut), column});
      const auto second = by_symbol.find({symbol.substr(is_quotient ? cut + 1 : cut), column});
      if (first == by_symbol.end() || second == by_symbol.end() || first->second.size() > 20 ||
          second->second.size() > 20)
        continue;
      const auto check = [&](const auto& results, const auto& firsts, const auto& seconds,
                             bool is_product) {
        for (const Statement* result : results) {
          // Of a product and its factors, the one that is printed last is the result.
          const std::vector<Pair> pairs =
              pairs_of(firsts, seconds, is_quotient ? SIZE_MAX : result->value);
          if (!pairs.empty()) check_quotient(found, *result, pairs, is_product);
        }
      };
      check(wholes, first->second, second->second, !is_quotient);
      if (is_quotient) continue;
      check(second->second, wholes, first->second, false);
      check(first->second, wholes, second->second, false);
    }
  }
}

class SentenceSearch {
 public:
  SentenceSearch(Found& found, const latex::Paragraph& paragraph, std::size_t index)
      : found_(found),
        paragraph_(paragraph),
        number_(paragraph.numbers[index]),
        id_(number_.value.value_or(0)),
        earlier_(std::span(paragraph.numbers).first(index).last(std::min<std::size_t>(index, 8))),
        lead_(lead_of(paragraph, number_)) {}

  void run() {
    written_out();
    if (mentions(lead_, {"average", "combin", "weighted"})) average();
    if (mentions(lead_, {"total", "quadrature", " sum", "overall"})) total();
    if (mentions(after(number_), {"σ", "standard dev", "sigma"})) significance();
  }

 private:
  std::string_view after(const Printed& number) const {
    return std::string_view(paragraph_.text).substr(number.end, 14);
  }
  Term value_of(const Printed& number) const {
    return times_ten_to(number.exponent - number_.exponent, found_.term(number.value.value_or(0)));
  }

  // What stands between two numbers, but for spaces and brackets.
  std::string between(const Printed& first, const Printed& second) const {
    const std::size_t length = std::min<std::size_t>(second.begin - first.end, 20);
    std::string signs = replaced(paragraph_.text.substr(first.end, length), latex::thin_space, "");
    std::erase_if(signs, [](char c) { return c == ' ' || c == '(' || c == ')'; });
    return signs;
  }

  // As in 240.4 / 187 = 1.29. What follows a slash is taken for the denominator.
  void written_out() {
    if (earlier_.size() < 2) return;
    if (const std::string sign = between(earlier_.back(), number_); sign != "=" && sign != "≈")
      return;
    Term term = value_of(earlier_.back());
    for (std::size_t i = earlier_.size() - 1; i > 0; --i) {
      const std::string sign = between(earlier_[i - 1], earlier_[i]);
      const Term left = value_of(earlier_[i - 1]);
      // A sign that stands before a number was read with it.
      const bool is_added =
          sign == "+" ||
          (sign.empty() && std::string_view("+-").find(paragraph_.text[earlier_[i].begin]) !=
                               std::string_view::npos);
      if (sign != "×" && sign != "/" && sign != "⊕" && !is_added) return;
      term = is_added      ? left + term
             : sign == "⊕" ? quadrature({left, term})
             : sign == "/" ? left / term
                           : left * term;
      const Kind kind = is_added ? Kind::sum : sign == "⊕" ? Kind::quadrature : Kind::ratio;
      if (keep_if_held(found_, id_, kind,
                       kind == Kind::ratio ? in_units_of(term, found_.numeral(id_)) : term,
                       "the arithmetic that is written before it", 0.5))
        return;
    }
  }

  void average() {
    for (const std::size_t most_errors : {1, 8}) {
      Terms values;
      Terms errors;
      for (auto other = earlier_.rbegin(); other != earlier_.rend() && !number_.errors.empty();
           ++other) {
        if (other->errors.empty()) continue;
        Terms own = transformed(other->errors, [&](const latex::Sides& one) {
          return times_ten_to(other->exponent - number_.exponent, found_.term(one.up));
        });
        own.resize(std::min(own.size(), most_errors));
        values.push_back(value_of(*other));
        errors.push_back(own.size() == 1 ? own[0] : quadrature(own));
        const std::string words =
            fmt::format("the weighted mean of the {} values before it", values.size());
        if (values.size() < 2 ||
            !keep_if_held(found_, id_, Kind::average, weighted_mean(values, errors), words, 1))
          continue;
        keep_if_held(found_, number_.errors[0].up, Kind::average, weighted_error(errors),
                     "the error of " + words, 0);
        return;
      }
    }
  }

  void total() {
    Terms parts;
    for (auto other = earlier_.rbegin();
         other != earlier_.rend() && other->is_percent == number_.is_percent; ++other) {
      parts.insert(parts.begin(), value_of(*other));
      const auto is_it = [&](const Term& part) { return part.value == found_.numeral(id_).value; };
      if (parts.size() < 2 || std::ranges::any_of(parts, is_it)) continue;
      const std::string words = fmt::format("the {} numbers before it", parts.size());
      if (keep_if_held(found_, id_, Kind::quadrature, quadrature(parts), words + ", in quadrature",
                       1.5) ||
          keep_if_held(found_, id_, Kind::sum, sum(parts), "the sum of " + words, 2))
        return;
    }
  }

  void significance() {
    const std::span<const Printed> all = paragraph_.numbers;
    const auto index = static_cast<std::size_t>(&number_ - all.data());
    const std::span<const Printed> near =
        all.first(std::min(all.size(), index + 4)).subspan(index - std::min<std::size_t>(index, 5));
    std::vector<int> counts;
    constexpr std::array names{"one", "two", "three", "four", "five", "six"};
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (i == 0 || mentions(paragraph_.text, {fmt::format("{} degree", names.at(i)),
                                               fmt::format("{} additional", names.at(i))}))
        counts.push_back(static_cast<int>(i) + 1);
    }
    for (const Printed& other : near) {
      const Numeral& count = found_.numeral(other.value.value_or(0));
      const bool is_named =
          mentions(after(other), {"degree", "dof", "d.o.f"}) ||
          mentions(lead_of(paragraph_, other), {"ndf", "dof", "freedom", "d.o.f"});
      if (is_named && count.decimals() == 0 && count.value > 1 && count.value <= 100)
        counts.push_back(static_cast<int>(count.value));
    }
    for (const Printed& other : near) {
      if (&other == &number_ || !other.errors.empty()) continue;
      const Term x = times_ten_to(other.is_percent ? -2 : 0,
                                  scaled_term(found_, other, other.value.value_or(0)));
      const std::string_view lead = lead_of(paragraph_, other);
      if (mentions(lead, {"p-value", "p value", "probability", "p=", "p =", "p_{0}"})) {
        keep_if_held(found_, id_, Kind::significance, p_significance(x),
                     "the one-sided significance of the p-value", 1);
        keep_if_held(found_, id_, Kind::significance, p_significance(0.5 * x),
                     "the two-sided significance of the p-value", 1);
      }
      if (!mentions(lead, {"likelihood", "ln", "log", "nll", "χ"})) continue;
      for (const int count : counts) {
        const std::string words = fmt::format(" for {} degrees of freedom", count);
        keep_if_held(found_, id_, Kind::significance, chi2_significance(abs(x), count),
                     "the significance of the change in -2 ln L" + words, 2);
        keep_if_held(found_, id_, Kind::significance, chi2_significance(2 * abs(x), count),
                     "the significance of the change in ln L" + words, 2);
      }
    }
  }

  Found& found_;
  const latex::Paragraph& paragraph_;
  const Printed& number_;
  NumeralId id_;
  std::span<const Printed> earlier_;
  std::string_view lead_;
};

}  // namespace

void find_in_prose(Found& found) {
  find_quotients(found, statements_of(found.paper()));
  for (const latex::Paragraph& paragraph : found.paper().paragraphs) {
    for (std::size_t i = 0; i < paragraph.numbers.size(); ++i)
      SentenceSearch(found, paragraph, i).run();
  }
}

}  // namespace recharm::relations
