// Fits of any likelihood. Each expected value is a closed form.
#include <cmath>
#include <functional>
#include <utility>

#include "lib/testing/checks.h"
#include "recharm/minimise.h"

namespace recharm {
namespace {

using testing::contains;
using testing::near;

class Function final : public Objective {
 public:
  using Formula = std::function<double(const Vector&, Vector&)>;
  // The guess at the errors is diagonal, and may be far off.
  Function(Formula formula, Vector errors)
      : formula_(std::move(formula)), errors_(std::move(errors)) {}

  double value(const Vector& point, Vector& gradient) override { return formula_(point, gradient); }
  Matrix information(const Vector& /*point*/) override {
    Matrix matrix(errors_.size(), Vector(errors_.size()));
    for (std::size_t i = 0; i < errors_.size(); ++i) matrix[i][i] = std::pow(errors_[i], -2);
    return matrix;
  }

 private:
  Formula formula_;
  Vector errors_;
};

// x = 3e-8 +- 1e-9 and y = 5e6 +- 2e4 with the correlation 0.9, on a large offset.
Function correlated_gaussian() {
  return {[](const Vector& p, Vector& gradient) {
            const double u = (p[0] - 3e-8) / 1e-9;
            const double v = (p[1] - 5e6) / 2e4;
            gradient = {(u - 0.9 * v) / 0.19 / 1e-9, (v - 0.9 * u) / 0.19 / 2e4};
            return 1e6 + (u * u - 1.8 * u * v + v * v) / 0.38;
          },
          {1e-8, 1e3}};
}

// A complex number that is measured as `re` + i `im`, with the error 0.1 on each part.
Function complex_measurement(double re, double im) {
  return {[=](const Vector& p, Vector& gradient) {
            const double x = (p[0] * std::cos(p[1]) - re) / 0.01;
            const double y = (p[0] * std::sin(p[1]) - im) / 0.01;
            gradient = {x * std::cos(p[1]) + y * std::sin(p[1]),
                        p[0] * (y * std::cos(p[1]) - x * std::sin(p[1]))};
            return 0.01 * (x * x + y * y) / 2;
          },
          {0.1, HUGE_VAL}};
}

std::vector<Unknown> polar(double magnitude) {
  return {{"c.magnitude", magnitude}, {.name = "c.phase", .phase_of = 0}};
}

BOOST_AUTO_TEST_CASE(neither_units_nor_an_offset_matter) {
  Function function = correlated_gaussian();
  const Minimum minimum = minimise(function, {{"x", 0}, {"y", 0}});
  BOOST_TEST(minimum.problems.empty());
  BOOST_TEST(near(minimum.point[0], 3e-8, 1e-7));
  BOOST_TEST(near(minimum.point[1], 5e6, 1e-7));
  BOOST_TEST(near(minimum.error(0).value_or(0), 1e-9, 1e-6));
  BOOST_TEST(near(minimum.covariance[0][1], 0.9 * 1e-9 * 2e4, 1e-6));
}

BOOST_AUTO_TEST_CASE(a_bound_holds_exactly_and_is_named) {
  Function function = correlated_gaussian();
  const Minimum minimum = minimise(function, {{"x", 0, {-HUGE_VAL, 2.9e-8}}, {"y", 0}});
  BOOST_TEST(minimum.point[0] == 2.9e-8);
  BOOST_TEST(near(minimum.point[1], 5e6 - 0.9 * 2e4, 1e-7));
  BOOST_TEST_REQUIRE(minimum.problems.size() == 1U);
  BOOST_TEST(contains(minimum.problems[0].message, "x ends on its bound"));
  BOOST_TEST(!minimum.error(0).has_value());
  BOOST_TEST(near(minimum.error(1).value_or(0), 2e4 * std::sqrt(0.19), 1e-6));
}

BOOST_AUTO_TEST_CASE(a_start_on_a_bound_is_left) {
  Function function = correlated_gaussian();
  const Minimum minimum = minimise(function, {{"x", -1, {0, 1}}, {"y", 1e9, {0, 6e6}}});
  BOOST_TEST(minimum.problems.empty());
  BOOST_TEST(near(minimum.point[0], 3e-8, 1e-7));
}

BOOST_AUTO_TEST_CASE(a_curved_flat_direction_names_its_unknowns_alone) {
  Function product(
      [](const Vector& p, Vector& gradient) {
        const double pull = (p[0] * p[1] - 6) / 0.1;
        gradient = {pull * p[1] / 0.1, pull * p[0] / 0.1, p[2] - 1, 0};
        return (pull * pull + std::pow(p[2] - 1, 2)) / 2;
      },
      {0.1, 0.1, 1, HUGE_VAL});
  const Minimum minimum = minimise(product, {{"a", 1}, {"b", 2}, {"c", 0}, {"idle", 0}});
  BOOST_TEST_REQUIRE(minimum.problems.size() == 1U);
  BOOST_TEST(contains(minimum.problems[0].message, "do not determine a, b, idle"));
  BOOST_TEST(!minimum.error(0).has_value());
  BOOST_TEST(near(minimum.error(2).value_or(0), 1, 1e-6));
}

BOOST_AUTO_TEST_CASE(a_start_on_a_maximum_is_left) {
  Function double_well(
      [](const Vector& p, Vector& gradient) {
        gradient = {40 * p[0] * (p[0] * p[0] - 1)};
        return 10 * std::pow(p[0] * p[0] - 1, 2);
      },
      {0.1});
  const Minimum minimum = minimise(double_well, {{"x", 0}});
  BOOST_TEST(minimum.problems.empty());
  BOOST_TEST(near(std::abs(minimum.point[0]), 1, 1e-6));
}

BOOST_AUTO_TEST_CASE(an_endless_slope_is_no_minimum) {
  Function slope(
      [](const Vector& p, Vector& gradient) {
        gradient = {-1 / p[0]};
        return -std::log(p[0]);
      },
      {1});
  const Minimum minimum = minimise(slope, {{"x", 1}});
  BOOST_TEST(!minimum.problems.empty());
  BOOST_TEST(!minimum.error(0).has_value());
  BOOST_TEST(testing::throws<NumericalError>([&] { minimise(slope, {{"x", -1}}); },
                                             "not finite at the fit's start"));
}

BOOST_AUTO_TEST_CASE(a_complex_number_passes_through_zero) {
  Function measured = complex_measurement(-0.6, 0.8);
  const Minimum minimum = minimise(measured, polar(2));
  BOOST_TEST(near(minimum.point[0], 1, 1e-6));
  BOOST_TEST(near(minimum.point[1], std::atan2(0.8, -0.6), 1e-6));
  BOOST_TEST(near(minimum.error(1).value_or(0), 0.1, 1e-5));

  const Minimum negative = minimise(measured, polar(-2));
  BOOST_TEST(near(negative.point[0], -1, 1e-6));
  BOOST_TEST(near(negative.point[1], std::atan2(-0.8, 0.6), 1e-6));
}

// The 95 % region is a circle of 2.448 errors.
BOOST_AUTO_TEST_CASE(a_number_near_zero_has_no_phase) {
  Function near_zero = complex_measurement(0, 0.24);
  const Minimum minimum = minimise(near_zero, polar(1));
  BOOST_TEST(minimum.has(Trouble::no_phase));
  BOOST_TEST(!minimum.error(1).has_value());
  Function beyond = complex_measurement(0, 0.25);
  BOOST_TEST(minimise(beyond, polar(1)).problems.empty());
}

// For n counts, -ln L = m - n ln m, and the ends for n = 3 solve m - 3 - 3 ln(m/3) = 1/2.
BOOST_AUTO_TEST_CASE(a_profile_is_asymmetric_and_stops_at_a_bound) {
  Function poisson(
      [](const Vector& p, Vector& gradient) {
        gradient = {1 - 3 / p[0] - (p[1] - p[0]), p[1] - p[0]};
        return p[0] - 3 * std::log(p[0]) + std::pow(p[1] - p[0], 2) / 2;
      },
      {1, 1});
  std::vector<Unknown> unknowns{{"mean", 1}, {"nuisance", 0}};
  const Minimum minimum = minimise(poisson, unknowns);
  const ProfileInterval interval = profile_interval(poisson, unknowns, minimum, 0);
  BOOST_TEST(near(interval.low.value_or(0), 1.58397, 2e-3));
  BOOST_TEST(near(interval.high.value_or(0), 5.08024, 2e-3));
  unknowns[0].bounds = {0, 4};
  BOOST_TEST(!profile_interval(poisson, unknowns, minimum, 0).high.has_value());
}

BOOST_AUTO_TEST_CASE(an_exception_reaches_the_caller) {
  Function failing(
      [](const Vector& p, Vector& gradient) {
        if (p[0] != 0) throw InputError("from the objective");
        gradient = {1};
        return 0.0;
      },
      {1});
  BOOST_TEST(
      testing::throws<InputError>([&] { minimise(failing, {{"x", 0}}); }, "from the objective"));
}

}  // namespace
}  // namespace recharm
