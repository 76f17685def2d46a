#include "lib/base/numbers/quantity.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/transformed.h"
#include "lib/base/numerics/difference.h"

namespace recharm {
namespace {

struct Shifts {
  double up = 0;
  double down = 0;
};

// One source can stand under two labels after labelled(); its shifts then add linearly.
std::map<std::string_view, Shifts> by_source(const std::vector<ErrorTerm>& terms) {
  std::map<std::string_view, Shifts> shifts;
  for (const ErrorTerm& term : terms) {
    shifts[term.source].up += term.up;
    shifts[term.source].down += term.down;
  }
  return shifts;
}

Uncertainty in_quadrature(const std::vector<ErrorTerm>& terms) {
  Uncertainty total;
  for (const auto& [source, shifts] : by_source(terms)) {
    total.plus = std::hypot(total.plus, std::max(shifts.up, shifts.down));
    total.minus = std::hypot(total.minus, std::min(shifts.up, shifts.down));
  }
  return total;
}

double overlap(const Quantity& a, const Quantity& b) {
  const auto of_b = by_source(b.terms());
  double total = 0;
  for (const auto& [source, shifts] : by_source(a.terms())) {
    if (const auto other = of_b.find(source); other != of_b.end()) {
      total += (shifts.up - shifts.down) * (other->second.up - other->second.down);
    }
  }
  return total;
}

auto key(const ErrorTerm& term) { return std::tie(term.source, term.label); }

ErrorTerm scaled(const ErrorTerm& term, double factor) {
  return {term.source, term.label, factor * term.up, factor * term.down};
}

void add_term(std::vector<ErrorTerm>& terms, const ErrorTerm& term) {
  const auto place = std::ranges::lower_bound(terms, key(term), {}, key);
  if (place != terms.end() && key(*place) == key(term)) {
    place->up += term.up;
    place->down += term.down;
  } else {
    terms.insert(place, term);
  }
}

Quantity of_one(double value, const Quantity& x, double derivative) {
  Quantity result(value);
  result.follow(x, derivative);
  return result;
}

Quantity of_two(double value, const Quantity& a, double by_a, const Quantity& b, double by_b) {
  Quantity result = of_one(value, a, by_a);
  result.follow(b, by_b);
  return result;
}

}  // namespace

Quantity Quantity::with_error(std::string_view source, std::string_view label,
                              Uncertainty size) const {
  Quantity result = *this;
  add_term(result.terms_,
           {fmt::format("{}:{}", source, label), std::string(label), size.plus, -size.minus});
  return result;
}

Uncertainty Quantity::error() const { return in_quadrature(terms_); }

Uncertainty Quantity::error(std::string_view label) const {
  std::vector<ErrorTerm> chosen = terms_;
  std::erase_if(chosen, [&](const ErrorTerm& term) { return term.label != label; });
  return in_quadrature(chosen);
}

std::vector<std::string> Quantity::labels() const {
  std::vector<std::string> all;
  for (const ErrorTerm& term : terms_) {
    if (std::ranges::find(all, term.label) == all.end()) all.push_back(term.label);
  }
  return all;
}

Quantity Quantity::without(std::string_view label) const {
  Quantity result = *this;
  std::erase_if(result.terms_, [&](const ErrorTerm& term) { return term.label == label; });
  return result;
}

Quantity Quantity::labelled(std::string_view label) const {
  Quantity result(Estimate{value_, numerical_error_});
  for (const ErrorTerm& term : terms_) {
    add_term(result.terms_, {term.source, std::string(label), term.up, term.down});
  }
  return result;
}

Quantity Quantity::symmetrised_to_larger() const {
  Quantity result = *this;
  for (ErrorTerm& term : result.terms_) {
    term.up = std::copysign(std::max(std::abs(term.up), std::abs(term.down)), term.up - term.down);
    term.down = -term.up;
  }
  return result;
}

Quantity& Quantity::follow(const Quantity& argument, double derivative) {
  // An exact argument adds nothing, even where the derivative is infinite.
  if (argument.numerical_error_ != 0) {
    numerical_error_ += std::abs(derivative) * argument.numerical_error_;
  }
  for (const ErrorTerm& term : argument.terms_) add_term(terms_, scaled(term, derivative));
  return *this;
}

Quantity& Quantity::follow(const std::vector<Quantity>& arguments,
                           const std::vector<double>& derivatives) {
  std::vector<ErrorTerm> all;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    follow(Estimate{0, arguments[i].numerical_error_}, derivatives.at(i));
    for (const ErrorTerm& term : arguments[i].terms_) all.push_back(scaled(term, derivatives[i]));
  }
  // In this order each new term goes to the end.
  for (const ErrorTerm& term : sorted_by(all, key)) add_term(terms_, term);
  return *this;
}

Quantity operator-(const Quantity& x) { return of_one(-x.value(), x, -1); }

Quantity operator+(const Quantity& a, const Quantity& b) {
  return of_two(a.value() + b.value(), a, 1, b, 1);
}

Quantity operator-(const Quantity& a, const Quantity& b) {
  return of_two(a.value() - b.value(), a, 1, b, -1);
}

Quantity operator*(const Quantity& a, const Quantity& b) {
  return of_two(a.value() * b.value(), a, b.value(), b, a.value());
}

Quantity operator/(const Quantity& a, const Quantity& b) {
  const double ratio = a.value() / b.value();
  return of_two(ratio, a, 1 / b.value(), b, -ratio / b.value());
}

Quantity abs(const Quantity& x) { return x.value() < 0 ? -x : x; }

Quantity sqrt(const Quantity& x) {
  const double root = std::sqrt(x.value());
  return of_one(root, x, 0.5 / root);
}

Quantity pow(const Quantity& x, double exponent) {
  return of_one(std::pow(x.value(), exponent), x, exponent * std::pow(x.value(), exponent - 1));
}

Quantity exp(const Quantity& x) { return of_one(std::exp(x.value()), x, std::exp(x.value())); }

Quantity log(const Quantity& x) { return of_one(std::log(x.value()), x, 1 / x.value()); }

Quantity log10(const Quantity& x) {
  return of_one(std::log10(x.value()), x, std::numbers::log10e / x.value());
}

Quantity sin(const Quantity& x) { return of_one(std::sin(x.value()), x, std::cos(x.value())); }

Quantity cos(const Quantity& x) { return of_one(std::cos(x.value()), x, -std::sin(x.value())); }

std::vector<LabelledError> errors_by_label(const Quantity& quantity) {
  std::vector<std::string> labels = quantity.labels();
  std::ranges::sort(labels, {}, [](const std::string& label) {
    return std::pair(label == "stat" ? 0 : label == "syst" ? 1 : 2, label);
  });
  return transformed(labels, [&](const std::string& label) {
    const bool is_part = label == total_label && labels.size() > 1;
    return LabelledError{is_part ? "unlabelled" : label, quantity.error(label)};
  });
}

std::vector<ErrorShare> error_budget(const Quantity& quantity) {
  std::vector<ErrorShare> budget;
  double variance = 0;
  for (const ErrorTerm& term : quantity.terms()) {
    const double size = (std::abs(term.up) + std::abs(term.down)) / 2;
    budget.push_back({term.source, term.label, size});
    variance += size * size;
  }
  // A source that cancels leaves the rounding of doubles behind.
  std::erase_if(budget,
                [&](const ErrorShare& part) { return !(part.size > 1e-12 * std::sqrt(variance)); });
  for (ErrorShare& part : budget) part.share = part.size * part.size / variance;
  std::ranges::sort(budget, [](const ErrorShare& a, const ErrorShare& b) {
    return a.size != b.size ? a.size > b.size : a.source < b.source;
  });
  return budget;
}

Quantity sum(const std::vector<Quantity>& terms) {
  double value = 0;
  for (const Quantity& term : terms) value += term.value();
  Quantity total(value);
  total.follow(terms, std::vector(terms.size(), 1.0));
  return total;
}

Quantity quadrature_sum(const std::vector<Quantity>& terms) {
  return sqrt(sum(transformed(terms, [](const Quantity& term) { return term * term; })));
}

double correlation(const Quantity& a, const Quantity& b) {
  const double scale = std::sqrt(overlap(a, a)) * std::sqrt(overlap(b, b));
  return scale == 0 ? 0 : overlap(a, b) / scale;
}

Quantity propagate(const std::function<Estimate(const std::vector<double>&)>& function,
                   const std::vector<Quantity>& arguments) {
  const std::vector<double> point = transformed(arguments, &Quantity::value);
  Quantity result = function(point);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Quantity& argument = arguments[i];
    const double step = std::max(1e-3 * argument.error().larger(), argument.numerical_error());
    if (point[i] + step == point[i]) continue;
    const auto along = [&](double x) {
      std::vector<double> moved = point;
      moved[i] = x;
      return function(moved).value;
    };
    result.follow(argument, central_difference(along, point[i], step));
  }
  return result;
}

}  // namespace recharm
