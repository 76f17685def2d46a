// Every expected value is a closed form.
#include "lib/base/numerics/quadrature.h"

#include <cmath>
#include <numbers>

#include "lib/base/io/error.h"
#include "lib/base/numerics/root.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

using std::numbers::pi;

Outcome fails(const std::function<double(double)>& f, double low, double high,
              std::string_view message) {
  return throws<NumericalError>([&] { integrate(f, low, high); }, message);
}

BOOST_AUTO_TEST_CASE(an_integral_that_cancels_is_zero_within_its_error) {
  const Estimate sine = integrate([](double chi) { return std::sin(chi); }, 0, 2 * pi);
  BOOST_TEST(std::abs(sine.value) <= sine.error);
  BOOST_TEST(sine.error < 4e-9);
}

// The lepton-mass factor of a semileptonic rate rises from zero within 1e-6 of the range.
BOOST_AUTO_TEST_CASE(an_electron_mode_rate_is_integrated_from_its_threshold) {
  const double m2 = std::pow(0.511e-3, 2);
  const double top = 0.95;
  const auto rate = [&](double q2) { return 1e-15 * std::pow(1 - m2 / q2, 2) * (1 + m2 / q2 / 2); };
  const double exact =
      1e-15 * (top - m2 - 1.5 * m2 * std::log(top / m2) + m2 / 4 * (1 - std::pow(m2 / top, 2)));
  BOOST_TEST(near(integrate(rate, m2, top).value, exact, 1e-9));
}

BOOST_AUTO_TEST_CASE(a_tiny_or_very_narrow_resonance_keeps_its_area) {
  const double mass = 0.783;
  for (const double width : {8.7e-3, 1.3e-6}) {
    const auto line = [&](double m) {
      return 1e-15 * width / 2 / (std::pow(m - mass, 2) + width * width / 4);
    };
    const auto primitive = [&](double m) { return 1e-15 * std::atan(2 * (m - mass) / width); };
    BOOST_TEST(near(integrate(line, 0.28, 1.87, {.peaks = {{mass, width}}}).value,
                    primitive(1.87) - primitive(0.28), 1e-9));
  }
}

BOOST_AUTO_TEST_CASE(a_missed_peak_is_an_error_and_a_named_one_is_found) {
  const double sigma = 1e-4;
  const auto gaussian = [&](double m) {
    return std::exp(-std::pow((m - 0.783) / sigma, 2) / 2) / (sigma * std::sqrt(2 * pi));
  };
  BOOST_TEST(fails(gaussian, 0.28, 1.87, "zero at every point tried"));
  BOOST_TEST(near(integrate(gaussian, 0.28, 1.87, {.peaks = {{0.783, sigma}}}).value, 1, 1e-9));
}

BOOST_AUTO_TEST_CASE(a_divergence_is_an_error_that_can_be_caught) {
  BOOST_TEST(fails([](double x) { return 1 / x; }, 0, 1, "did not converge"));
  BOOST_TEST(fails([](double x) { return 1 / (x * x); }, 0, 1, "did not converge"));
  BOOST_TEST(fails([](double x) { return std::sqrt(x - 0.5); }, 0, 1, "nan at"));
  BOOST_TEST(fails([](double x) { return x; }, 0, NAN, "must be finite"));
  BOOST_TEST(near(integrate([](double x) { return 1 / std::sqrt(x); }, 0, 1).value, 2, 1e-9));
}

BOOST_AUTO_TEST_CASE(an_impossible_tolerance_is_an_error) {
  BOOST_TEST(throws<NumericalError>(
      [] { integrate([](double x) { return std::exp(x); }, 0, 1, {.relative_tolerance = 1e-18}); },
      "did not converge"));
}

BOOST_AUTO_TEST_CASE(the_exception_of_an_integrand_reaches_the_caller) {
  BOOST_TEST(throws<InputError>(
      [] { integrate([](double) -> double { throw InputError("no phase space"); }, 0, 1); },
      "no phase space"));
}

BOOST_AUTO_TEST_CASE(integrals_nest) {
  const auto inner = [](double x) {
    return integrate([](double y) { return 1 / std::sqrt(y); }, 0, x).value;
  };
  BOOST_TEST(near(integrate(inner, 0, 1).value, 4.0 / 3, 1e-8));
}

BOOST_AUTO_TEST_CASE(reversed_limits_flip_the_value_but_not_the_error) {
  const Estimate reversed = integrate([](double x) { return x; }, 1, 0);
  BOOST_TEST(near(reversed.value, -0.5));
  BOOST_TEST(reversed.error >= 0);
}

BOOST_AUTO_TEST_CASE(a_root_needs_a_change_of_sign) {
  const auto cosine = [](double x) { return std::cos(x); };
  BOOST_TEST(near(find_root(cosine, {0, 3}), pi / 2, 2e-12));
  BOOST_TEST(throws<NumericalError>([&] { find_root(cosine, {0, 1}); }, "no root"));
  const auto refusing = [](double) -> double { throw InputError("no phase space"); };
  BOOST_TEST(throws<InputError>([&] { find_root(refusing, {0, 1}); }, "no phase space"));
}

}  // namespace
}  // namespace recharm::testing
