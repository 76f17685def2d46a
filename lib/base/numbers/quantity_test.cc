// Every expected value is a closed form, unless its line says otherwise.
#include "lib/base/numbers/quantity.h"

#include <cmath>
#include <numbers>

#include "lib/base/io/error.h"
#include "lib/base/statistics/significance.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

Quantity measured(std::string_view name, double value, double error,
                  std::string_view label = "stat") {
  return Quantity(value).with_error(name, label, {error, error});
}

BOOST_AUTO_TEST_CASE(labels_stay_apart_and_add_in_quadrature) {
  const Quantity product = measured("a", 10, 0.3) * measured("b", 1, 0.04, "syst");
  BOOST_TEST(near(product.error("stat").plus, 0.3));
  BOOST_TEST(near(product.error("syst").plus, 0.4));
  BOOST_TEST(near(product.error().minus, 0.5));
  BOOST_TEST(near(product.labelled("input").error("input").plus, 0.5));
  BOOST_TEST(near(product.without("stat").error().plus, 0.4));
}

BOOST_AUTO_TEST_CASE(a_shared_source_is_correlated) {
  const Quantity norm = measured("norm", 2, 0.2);
  const Quantity a = measured("a", 3, 0.3) * norm;
  const Quantity b = 5 * norm;
  BOOST_TEST(near((a / b).error().plus, 0.06));
  BOOST_TEST(near(correlation(a, b), 1 / std::numbers::sqrt2));
  BOOST_TEST(near(correlation(b, 1 - b), -1));
  BOOST_TEST((a - a.labelled("input")).error().plus == 0);
}

BOOST_AUTO_TEST_CASE(a_falling_function_exchanges_the_sides_of_an_error) {
  const Quantity inverse = 1 / Quantity(2).with_error("x", "stat", {0.4, 0.2});
  BOOST_TEST(near(inverse.error().plus, 0.05));
  BOOST_TEST(near(inverse.error().minus, 0.1));
  BOOST_TEST(near(inverse.symmetrised_to_larger().error().plus, 0.1));
  BOOST_TEST(near(correlation(inverse, inverse.symmetrised_to_larger()), 1));
}

BOOST_AUTO_TEST_CASE(each_derivative_agrees_with_finite_differences) {
  const auto formula = [](const Quantity& x, const Quantity& y) {
    return abs(-sqrt(x) * sin(y)) + pow(x, 3) * cos(y) - log10(x / y) + quadrature_sum({x, y, 1});
  };
  const Quantity x = measured("x", 1.3, 0.1);
  const Quantity y = measured("y", 0.7, 0.2, "syst");
  const Quantity numeric = propagate(
      [&](const std::vector<double>& at) { return Estimate{formula(at[0], at[1]).value()}; },
      {x, y});
  BOOST_TEST(near(formula(x, y).error().plus, numeric.error().plus, 1e-6));
  BOOST_TEST(near(correlation(formula(x, y), numeric), 1, 1e-9));
}

BOOST_AUTO_TEST_CASE(the_error_of_an_integral_is_carried_apart) {
  const Quantity scaled = -2 * Quantity(Estimate{3, 0.01}) + Estimate{1, 0.01};
  BOOST_TEST(near(scaled.numerical_error(), 0.03));
  BOOST_TEST(scaled.error().plus == 0);
}

BOOST_AUTO_TEST_CASE(significances_hold_far_into_the_tail) {
  BOOST_TEST(near(p_value(80, 2), std::exp(-40)));
  BOOST_TEST(near(significance(10000, 1), 100));
  // For two degrees of freedom p = exp(-chi2 / 2), and z sigma means p = erfc(z / sqrt 2).
  for (const double z : {0.5, 5.0, 37.0, 60.0}) {
    const long double p = std::erfc(z / std::numbers::sqrt2_v<long double>);
    BOOST_TEST(near(significance(static_cast<double>(-2 * std::log(p)), 2), z, 1e-9));
  }
  BOOST_TEST(throws<NumericalError>([] { significance(NAN, 1); }, "has no probability"));
}

}  // namespace
}  // namespace recharm::testing
