#include "lib/verdicts/relations/term.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/statistics/significance.h"

namespace recharm::relations {
namespace {

Term ranged(double value, double low, double high) {
  Term term;
  term.value = value;
  term.low = low;
  term.high = high;
  return term;
}

Term no_number() { return ranged(NAN, NAN, NAN); }

std::string bracketed(const Term& x, int binding) {
  return x.binding < binding ? "(" + x.formula + ")" : x.formula;
}

Term joined_by(Term result, const Term& a, std::string_view sign, const Term& b, int binding) {
  if (a.formula.empty()) return result;
  const bool is_inverse = sign == "-" || sign == "/";
  result.formula = fmt::format("{} {} {}", bracketed(a, binding), sign,
                               bracketed(b, binding + static_cast<int>(is_inverse)));
  result.binding = binding;
  return result;
}

Term called(Term result, std::string_view function, const Terms& arguments) {
  if (arguments.front().formula.empty()) return result;
  result.formula =
      fmt::format("{}({})", function, join(transformed(arguments, &Term::formula), ", "));
  return result;
}

}  // namespace

Term::Term(double exact, bool is_spelled)
    : value(exact),
      low(exact),
      high(exact),
      formula(is_spelled ? fmt::format("{:g}", exact) : "") {}

Term::Term(const Numeral& numeral, NumeralId id, bool is_spelled)
    : value(numeral.value),
      low(numeral.is_bound ? 0 : value - numeral.half_unit),
      high(value + numeral.half_unit),
      formula(is_spelled ? fmt::format("#{}#", id) : "") {}

Term operator-(const Term& x) {
  Term result = ranged(-x.value, -x.high, -x.low);
  if (!x.formula.empty()) result.formula = "-" + bracketed(x, 2);
  result.binding = 0;
  return result;
}

Term operator+(const Term& a, const Term& b) {
  return joined_by(ranged(a.value + b.value, a.low + b.low, a.high + b.high), a, "+", b, 0);
}

Term operator-(const Term& a, const Term& b) {
  return joined_by(ranged(a.value - b.value, a.low - b.high, a.high - b.low), a, "-", b, 0);
}

Term operator*(const Term& a, const Term& b) {
  const auto [low, high] =
      std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return joined_by(ranged(a.value * b.value, low, high), a, "*", b, 1);
}

Term operator/(const Term& a, const Term& b) {
  if (!(b.low * b.high > 0)) return no_number();
  const auto [low, high] =
      std::minmax({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
  return joined_by(ranged(a.value / b.value, low, high), a, "/", b, 1);
}

Term operator*(double factor, const Term& x) { return Term(factor, !x.formula.empty()) * x; }

Term times_ten_to(int exponent, const Term& x) {
  return exponent == 0 ? x : std::pow(10, exponent) * x;
}

Term abs(const Term& x) {
  const auto [low, high] = std::minmax({std::abs(x.low), std::abs(x.high)});
  return called(ranged(std::abs(x.value), x.low * x.high < 0 ? 0 : low, high), "abs", {x});
}

Term sqrt(const Term& x) {
  return called(ranged(std::sqrt(x.value), std::sqrt(std::max(0.0, x.low)), std::sqrt(x.high)),
                "sqrt", {x});
}

Term share(const Term& a, const Term& b) {
  if (!(a.low > 0 && b.low > 0)) return no_number();
  Term result = a / (a + b);
  result.low = a.low / (a.low + b.high);
  result.high = a.high / (a.high + b.low);
  return result;
}

Term sum(const Terms& terms) {
  Term total;
  for (const Term& x : terms)
    total = ranged(total.value + x.value, total.low + x.low, total.high + x.high);
  return called(total, "sum", terms);
}

Term quadrature(const Terms& terms) {
  Term squares;
  for (const Term& x : terms) {
    squares.value += x.value * x.value;
    squares.low += x.low * x.high < 0 ? 0 : std::min(x.low * x.low, x.high * x.high);
    squares.high += std::max(x.low * x.low, x.high * x.high);
  }
  return called(sqrt(squares), "quadrature", terms);
}

Term largest(const Terms& terms) {
  const auto most = [&](double Term::* part) { return std::ranges::max(transformed(terms, part)); };
  return called(ranged(most(&Term::value), most(&Term::low), most(&Term::high)), "max", terms);
}

Term weighted_mean(const Terms& values, const Terms& errors) {
  Terms weighted;
  Terms weights;
  for (std::size_t i = 0; i < values.size(); ++i) {
    weighted.push_back(values[i] / (errors[i] * errors[i]));
    weights.push_back(Term(1, !errors[i].formula.empty()) / (errors[i] * errors[i]));
  }
  // Each error stands above and below the line, so the quotient's own range is far too wide.
  Term mean = sum(weighted) / sum(weights);
  double reach = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double of_weight =
        std::abs(values[i].value - mean.value) * (errors[i].high - errors[i].low) / errors[i].value;
    reach += weights[i].value / sum(weights).value * (values[i].high - values[i].value + of_weight);
  }
  mean.low = mean.value - reach;
  mean.high = mean.value + reach;
  return mean;
}

Term weighted_error(const Terms& errors) {
  const Term one(1, !errors.front().formula.empty());
  return one / quadrature(transformed(errors, [&](const Term& error) { return one / error; }));
}

Term chi2_significance(const Term& chi2, int ndf) {
  if (!(chi2.value >= 0 && chi2.high < 1e7) || ndf < 1 || ndf > 1000) return no_number();
  const auto of = [&](double x) { return significance(std::max(0.0, x), ndf); };
  return called(ranged(of(chi2.value), of(chi2.low), of(chi2.high)), "chi2_significance",
                {chi2, Term(ndf, true)});
}

Term p_significance(const Term& p) {
  if (!(p.low > 0 && p.high < 1)) return no_number();
  const auto of = one_sided_significance;
  return called(ranged(of(p.value), of(p.high), of(p.low)), "p_significance", {p});
}

std::string spelled(const std::string& formula, const std::function<std::string(NumeralId)>& text) {
  std::string result;
  const std::vector<std::string_view> parts = split(formula, '#');
  for (std::size_t i = 0; i < parts.size(); ++i)
    result += i % 2 == 0 ? std::string(parts[i]) : text(exactly<NumeralId>(parts[i]).value_or(0));
  return result;
}

std::vector<NumeralId> inputs_of(const std::string& formula) {
  std::vector<NumeralId> inputs;
  spelled(formula, [&](NumeralId id) {
    inputs.push_back(id);
    return "";
  });
  return inputs;
}

double gap(const Term& term, const Numeral& printed) {
  if (!std::isfinite(term.low + term.high)) return HUGE_VAL;
  const double distance = std::max(term.low - printed.value, printed.value - term.high);
  const double units = distance / (2 * printed.half_unit) - 0.5;
  return units < 1e-6 ? 0 : units;
}

bool is_one_digit_off(const Term& term, const Numeral& printed) {
  Numeral other = printed;
  const auto holds_as = [&](const std::string& digits) {
    other.value = exactly<double>(digits).value_or(printed.value);
    return holds(term, other);
  };
  for (std::size_t i = 0; i < printed.meaning.size(); ++i) {
    std::string digits = printed.meaning;
    if (digits[i] == 'e') break;
    if (!is_digit(digits[i])) continue;
    if (is_digit(digits[i + 1])) {
      std::swap(digits[i], digits[i + 1]);
      if (holds_as(digits)) return true;
    }
    digits = printed.meaning;
    for (digits[i] = '0'; digits[i] <= '9'; ++digits[i]) {
      if (holds_as(digits)) return true;
    }
  }
  return false;
}

double typo_evidence(const Term& term, const Numeral& printed) {
  if (!is_one_digit_off(term, printed)) return 0;
  const double window = term.high - term.low + 2 * printed.half_unit;
  const double step =
      std::pow(10, std::floor(std::log10(std::abs(printed.value - term.value) + window)));
  return std::max(0.0, std::log(step / window));
}

double evidence(const Term& term, const Numeral& printed, double spread) {
  const double window = term.high - term.low + 2 * printed.half_unit;
  return std::max(0.0, std::log(spread / (1.5 * window)));
}

}  // namespace recharm::relations
