#include "lib/verdicts/formulas/functions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/statistics/average.h"
#include "lib/base/statistics/significance.h"

namespace recharm::manuscript {
namespace {

using Arguments = const std::vector<Quantity>&;

Quantity raised(Arguments x) {
  Quantity result = pow(x[0], x[1].value());
  return result.follow(x[1], result.value() * std::log(x[0].value()));
}

Quantity divided(Arguments x) {
  if (x[1].value() == 0) throw InputError("it divides by zero");
  return x[0] / x[1];
}

// The weights count as exact, as they do in a paper. This is average() for independent symmetric
// errors, and quicker than its fit.
Quantity weighted_mean(Arguments x) {
  std::vector<double> weights;
  double total = 0;
  double weighted = 0;
  std::size_t sources = 0;
  for (const Quantity& item : x) {
    const Uncertainty error = item.error();
    if (error.larger() == 0) throw InputError("a number without an error has no weight");
    if (error.is_asymmetric()) return x.size() == 1 ? item : average(x).mean;
    total += weights.emplace_back(std::pow(error.plus, -2));
    weighted += weights.back() * item.value();
    sources += item.terms().size();
  }
  for (double& weight : weights) weight /= total;
  Quantity mean = Quantity(weighted / total).follow(x, weights);
  return mean.terms().size() == sources ? mean : average(x).mean;
}

Quantity chi2_significance(Arguments x) {
  const double ndf = x[1].value();
  // A printed number of degrees of freedom need not be marked as exact.
  const double whole = ndf < 1e6 ? std::round(ndf) : 0;
  if (x[0].value() < 0 || whole < 1 || std::abs(ndf - whole) > 0.25) {
    throw InputError(
        "it needs a chi-square that is not negative, and a count of degrees of freedom");
  }
  return significance(x[0].value(), static_cast<int>(whole));
}

Quantity arc_sine(Arguments x) {
  return Quantity(std::asin(x[0].value()))
      .follow(x[0], 1 / std::sqrt(1 - x[0].value() * x[0].value()));
}

Quantity arc_tangent(Arguments x) {
  return Quantity(std::atan(x[0].value())).follow(x[0], 1 / (1 + x[0].value() * x[0].value()));
}

Quantity angle_of_point(Arguments x) {
  const double square = std::pow(std::hypot(x[0].value(), x[1].value()), 2);
  return Quantity(std::atan2(x[0].value(), x[1].value()))
      .follow(x[0], x[1].value() / square)
      .follow(x[1], -x[0].value() / square);
}

using enum UnitRule;

constexpr auto functions = std::to_array<Function>({
    {"+", 0, same, sum},
    {"-", 1, same, [](Arguments x) { return -x[0]; }},
    {"*", 2, product, [](Arguments x) { return x[0] * x[1]; }},
    {"/", 2, quotient, divided},
    {"^", 2, power, raised},
    {"sum", 0, same, sum},
    {"quadrature", 0, same, quadrature_sum},
    {"weighted_mean", 0, same, weighted_mean, Needs::all},
    {"min", 0, same, [](Arguments x) { return std::ranges::min(x, {}, &Quantity::value); }},
    {"max", 0, same, [](Arguments x) { return std::ranges::max(x, {}, &Quantity::value); }},
    {"significance", 2, compared, [](Arguments x) { return Quantity(tension(x[0], x[1])); },
     Needs::all},
    {"chi2_significance", 2, plain, chi2_significance, Needs::none},
    {"p_significance", 1, plain,
     [](Arguments x) { return Quantity(one_sided_significance(x[0].value())); }, Needs::none},
    {"value", 1, same,
     [](Arguments x) { return Quantity(Estimate{x[0].value(), x[0].numerical_error()}); },
     Needs::none},
    {"error", 1, same, [](Arguments x) { return Quantity(x[0].error().mean()); }, Needs::all},
    {"upper_error", 1, same, [](Arguments x) { return Quantity(x[0].error().plus); }, Needs::all},
    {"lower_error", 1, same, [](Arguments x) { return Quantity(x[0].error().minus); }, Needs::all},
    {"symmetrise", 1, same, [](Arguments x) { return x[0].symmetrised_to_larger(); }},
    {"recomputed", 1, same, [](Arguments x) { return x[0]; }},
    {"abs", 1, same, [](Arguments x) { return abs(x[0]); }},
    {"sqrt", 1, root, [](Arguments x) { return sqrt(x[0]); }},
    {"exp", 1, plain, [](Arguments x) { return exp(x[0]); }},
    {"ln", 1, plain, [](Arguments x) { return log(x[0]); }},
    {"log10", 1, plain, [](Arguments x) { return log10(x[0]); }},
    {"sin", 1, plain, [](Arguments x) { return sin(x[0]); }},
    {"cos", 1, plain, [](Arguments x) { return cos(x[0]); }},
    {"tan", 1, plain, [](Arguments x) { return sin(x[0]) / cos(x[0]); }},
    {"asin", 1, plain, arc_sine},
    {"acos", 1, plain, [](Arguments x) { return std::acos(0.0) - arc_sine(x); }},
    {"atan", 1, plain, arc_tangent},
    {"atan2", 2, compared, angle_of_point},
});

}  // namespace

const Function& function_named(std::string_view name) {
  const auto* const found = std::ranges::find(functions, name, &Function::name);
  if (found != functions.end()) return *found;
  if (name == "log") throw InputError("log could be either logarithm; write ln or log10");
  std::vector<std::string> names{"mass", "width", "isospin"};
  for (const Function& function : functions) {
    if (function.name.size() > 1) names.emplace_back(function.name);
  }
  throw InputError(unknown("function", name, names));
}

}  // namespace recharm::manuscript
