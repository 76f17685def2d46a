// Every expected value is a closed form, or the parameter that the data were computed from.
#include <cmath>
#include <cstdio>
#include <limits>
#include <numbers>
#include <stdexcept>

#include <unistd.h>

#include "lib/testing/checks.h"
#include "recharm/minimise.h"

namespace recharm::testing {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// The model that evaluates `formula(parameters, x)` at x = 0, 1, ...
Prediction on_grid(std::size_t points,
                   const std::function<double(const Vector&, double)>& formula) {
  return [=](const Vector& p) {
    Vector predictions(points);
    for (std::size_t i = 0; i < points; ++i) predictions[i] = formula(p, static_cast<double>(i));
    return predictions;
  };
}

Prediction constant(std::size_t points) {
  return on_grid(points, [](const Vector& p, double) { return p[0]; });
}

Prediction line(std::size_t points) {
  return on_grid(points, [](const Vector& p, double x) { return p[0] + p[1] * x; });
}

Measurements three_points() { return {{1, 3, 6}, {1, 0.5, 1}}; }

Measurements with_error(const Vector& values, double error) {
  return {values, Vector(values.size(), error)};
}

template <typename Error = NumericalError>
Outcome fails(const std::vector<Unknown>& parameters, const Measurements& data,
              const Prediction& model, std::string_view message,
              const ChiSquareOptions& options = {}) {
  const auto fit = [&] {
    const ChiSquareFit result = fit_chi_square(parameters, data, model, options);
    if (const Problem* failure = result.failure()) throw NumericalError(failure->message);
  };
  return throws<Error>(fit, message);
}

// The minimum is at (1, 1), at the end of a curved valley.
Vector rosenbrock(const Vector& p) { return {10 * (p[1] - p[0] * p[0]), p[0]}; }

// glog writes to the file descriptor, not through std::cerr.
long bytes_on_standard_error(const std::function<void()>& action) {
  std::FILE* const capture = std::tmpfile();
  const int original = dup(STDERR_FILENO);
  if (capture == nullptr || original < 0) std::abort();
  dup2(fileno(capture), STDERR_FILENO);
  action();
  const long bytes = lseek(STDERR_FILENO, 0, SEEK_END);
  dup2(original, STDERR_FILENO);
  close(original);
  std::fclose(capture);
  return bytes;
}

BOOST_AUTO_TEST_CASE(chi2_is_not_halved_and_the_covariance_is_not_scaled) {
  const ChiSquareFit two = fit_chi_square({{"mean", 0}}, with_error({1.0, 1.2}, 0.1), constant(2));
  BOOST_TEST(near(two.point[0], 1.1, 1e-10));
  BOOST_TEST(near(two.error(0).value_or(0), 0.1 / std::numbers::sqrt2, 1e-10));
  BOOST_TEST(near(two.chi2, 2));

  const ChiSquareFit three = fit_chi_square({{"mean", 0}}, with_error({1, 1, 4}, 0.5), constant(3));
  BOOST_TEST(near(three.covariance[0][0], 0.25 / 3, 1e-10));
  BOOST_TEST(near(three.chi2, 24));
  BOOST_TEST(three.ndf == 2);
}

// With weights 1, 4, 1 the normal equations are {{6, 6}, {6, 8}} p = {19, 24}.
BOOST_AUTO_TEST_CASE(a_line_through_unequal_errors_solves_the_normal_equations) {
  const ChiSquareFit fit = fit_chi_square({{"a", 0}, {"b", 0}}, three_points(), line(3));
  BOOST_TEST(near(fit.point[0], 2.0 / 3, 1e-10));
  BOOST_TEST(near(fit.point[1], 2.5, 1e-10));
  BOOST_TEST(near(fit.covariance[0][0], 2.0 / 3, 1e-10));
  BOOST_TEST(near(fit.covariance[0][1], -0.5, 1e-10));
  BOOST_TEST(near(fit.covariance[1][0], -0.5, 1e-10));
  BOOST_TEST(near(fit.covariance[1][1], 0.5, 1e-10));
  BOOST_TEST(near(fit.chi2, 1.0 / 3));
}

// The data above, and a common shift of variance 9, which only the intercept's variance can feel.
BOOST_AUTO_TEST_CASE(correlated_residuals_enter_through_the_full_covariance) {
  const double rho = 9 / std::sqrt(10 * 9.25);
  const Measurements data{{1, 3, 6},
                          {std::sqrt(10), std::sqrt(9.25), std::sqrt(10)},
                          {{1, rho, 0.9}, {rho, 1, rho}, {0.9, rho, 1}}};
  const ChiSquareFit fit = fit_chi_square({{"a", 0}, {"b", 0}}, data, line(3));
  BOOST_TEST(near(fit.point[0], 2.0 / 3, 1e-10));
  BOOST_TEST(near(fit.point[1], 2.5, 1e-10));
  BOOST_TEST(near(fit.covariance[0][0], 2.0 / 3 + 9, 1e-10));
  BOOST_TEST(near(fit.covariance[0][1], -0.5, 1e-10));
  BOOST_TEST(near(fit.covariance[1][1], 0.5, 1e-10));
  BOOST_TEST(near(fit.chi2, 1.0 / 3));
}

// With b = 2 the first normal equation is 6 a + 12 = 19. The bound must not be crossed to find that.
BOOST_AUTO_TEST_CASE(a_parameter_is_held_if_it_is_fixed_or_pressed_against_a_bound) {
  const auto data = three_points();
  for (const Unknown& b : {Unknown{"b", 2, unbounded, true}, {"b", 0, {-1, 2}}, {"b", 7, {2, 2}}}) {
    const ChiSquareFit fit = fit_chi_square({{"a", 0}, b}, data, [&](const Vector& p) {
      BOOST_TEST(b.bounds.contains(p[1]));
      return line(3)(p);
    });
    BOOST_TEST(fit.point[1] == 2);
    BOOST_TEST(!fit.error(1).has_value());
    BOOST_TEST(near(fit.point[0], 7.0 / 6, 1e-10));
    BOOST_TEST(near(fit.covariance[0][0], 1.0 / 6, 1e-10));
    BOOST_TEST(fit.has(Trouble::on_bound) == !b.fixed);
    BOOST_TEST(fit.failure() == nullptr);
    BOOST_TEST(fit.ndf == (b.fixed ? 2 : 1));
  }
}

// The start is on a bound, and the minimum is nearer to the other than any useful step is long.
BOOST_AUTO_TEST_CASE(a_bound_that_is_not_reached_changes_nothing) {
  const ChiSquareFit fit =
      fit_chi_square({{"x", -3, {-1.2, 1 + 1e-9}}, {"y", 1}}, with_error({0, 1}, 1), rosenbrock);
  BOOST_TEST(fit.problems.empty());
  BOOST_TEST(near(fit.point[0], 1, 1e-10));
  BOOST_TEST(near(fit.covariance[1][1], 4.01, 1e-8));
}

// Two points fix the lifetime as t / ln(y0 / y1), whose error follows by propagation. A fixed
// smallest step of 1e-8 would step over it, and the columns of the Jacobian differ by 1e19.
BOOST_AUTO_TEST_CASE(parameters_may_have_any_magnitude) {
  const double time = 4e-13;
  const Prediction decay =
      on_grid(2, [=](const Vector& p, double x) { return p[0] * std::exp(-x * time / p[1]); });
  const ChiSquareFit fit =
      fit_chi_square({{"yield", 1e6}, {"lifetime", 1e-12}}, with_error({4e6, 1e6}, 1e3), decay);
  const double decays = std::log(4);
  BOOST_TEST(near(fit.point[0], 4e6, 1e-10));
  BOOST_TEST(near(fit.point[1], time / decays, 1e-10));
  BOOST_TEST(near(fit.error(0).value_or(0), 1e3, 1e-8));
  BOOST_TEST(near(fit.error(1).value_or(0),
                  time / decays / decays * std::hypot(1e3 / 4e6, 1e3 / 1e6), 1e-8));
  BOOST_TEST(fit.ndf == 0);
}

BOOST_AUTO_TEST_CASE(a_start_at_zero_finds_the_scale_of_its_parameter) {
  for (const double scale : {1e-15, 1e15}) {
    const Prediction growth =
        on_grid(1, [=](const Vector& p, double) { return std::exp(p[0] / scale); });
    const ChiSquareFit fit = fit_chi_square({{"rate", 0}}, with_error({2}, 0.1), growth);
    BOOST_TEST(near(fit.point[0], scale * std::numbers::ln2, 1e-10));
    BOOST_TEST(near(fit.error(0).value_or(0), scale * 0.05, 1e-8));
  }
}

// Ceres's own rule stops when chi2 changes by a small fraction of itself.
BOOST_AUTO_TEST_CASE(a_large_offset_in_chi2_does_not_end_the_fit_early) {
  const Prediction model = [](const Vector& p) {
    Vector predictions = rosenbrock(p);
    predictions.push_back(0);
    return predictions;
  };
  const ChiSquareFit fit =
      fit_chi_square({{"x", -1.2}, {"y", 1}}, with_error({0, 1, 1e3}, 1), model);
  BOOST_TEST(near(fit.point[0], 1, 1e-8));
  BOOST_TEST(near(fit.point[1], 1, 1e-8));
  BOOST_TEST(near(fit.chi2, 1e6));
}

BOOST_AUTO_TEST_CASE(a_step_out_of_the_models_domain_is_taken_back) {
  const Prediction logarithm = on_grid(1, [](const Vector& p, double) { return std::log(p[0]); });
  const ChiSquareFit fit = fit_chi_square({{"x", 100}}, with_error({-3}, 0.1), logarithm);
  BOOST_TEST(near(fit.point[0], std::exp(-3), 1e-10));
  BOOST_TEST(near(fit.error(0).value_or(0), 0.1 * std::exp(-3), 1e-8));
}

BOOST_AUTO_TEST_CASE(a_coarsely_rounded_model_fits_once_its_precision_is_given) {
  const Prediction rounded =
      on_grid(3, [](const Vector& p, double x) { return static_cast<float>(p[0] + p[1] * x); });
  const auto data = three_points();
  const ChiSquareFit fit =
      fit_chi_square({{"a", 1}, {"b", 1}}, data, rounded, {.model_precision = 1e-7});
  BOOST_TEST(near(fit.point[1], 2.5, 1e-4));
  BOOST_TEST(near(fit.covariance[1][1], 0.5, 1e-4));
}

BOOST_AUTO_TEST_CASE(parameters_that_the_data_leave_open_are_named) {
  const Measurements data = with_error({1, 2, 4}, 0.1);
  const Prediction sum = on_grid(3, [](const Vector& p, double) { return p[0] + p[1]; });
  BOOST_TEST(fails({{"a", 0}, {"b", 0}}, data, sum, "do not determine a, b"));

  const Prediction product =
      on_grid(3, [](const Vector& p, double x) { return p[0] + p[1] * p[2] * x; });
  BOOST_TEST(fails({{"a", 1}, {"b", 2}, {"c", 3}}, data, product, "do not determine b, c"));
  BOOST_TEST(fails({{"a", 0}, {"unused", 5}}, data, constant(3), "do not determine unused"));
  BOOST_TEST(fails({{"a", 0}, {"b", 0}}, with_error({1}, 1), constant(1), "do not determine b"));
}

BOOST_AUTO_TEST_CASE(a_minimum_at_infinity_or_at_an_edge_is_no_result) {
  const Prediction saturating = on_grid(1, [](const Vector& p, double) { return std::tanh(p[0]); });
  BOOST_TEST(fails({{"x", 0}}, with_error({2}, 0.1), saturating, "do not determine x"));

  const Prediction bounded =
      on_grid(1, [](const Vector& p, double) { return p[0] < 1 ? not_a_number : p[0]; });
  BOOST_TEST(fails({{"x", 3}}, with_error({0}, 0.1), bounded, "at an edge of the model"));
}

// The start is the point of a circle that is farthest from the data.
BOOST_AUTO_TEST_CASE(a_maximum_is_no_result) {
  const Prediction circle = [](const Vector& p) { return Vector{std::cos(p[0]), std::sin(p[0])}; };
  BOOST_TEST(fails({{"phase", 0}}, with_error({-2, 0}, 0.1), circle, "has no maximum in phase"));
}

BOOST_AUTO_TEST_CASE(running_out_of_iterations_is_no_result) {
  BOOST_TEST(fails({{"x", -1.2}, {"y", 1}}, with_error({0, 1}, 1), rosenbrock,
                   "not settled within 2 iterations", {.max_iterations = 2}));
}

BOOST_AUTO_TEST_CASE(a_start_where_chi2_is_not_finite_is_reported) {
  const Prediction root = on_grid(2, [](const Vector& p, double x) { return std::sqrt(p[0] - x); });
  BOOST_TEST(fails({{"x", 0.5}}, with_error({1, 1}, 1), root, "nan for data point 2"));
  BOOST_TEST(fails({{"x", 1e200}}, with_error({1}, 1), constant(1), "chi2 overflows"));
}

// The model fails only when Ceres asks for derivatives near the minimum, which Ceres would log.
BOOST_AUTO_TEST_CASE(an_exception_from_the_model_reaches_the_caller_and_nothing_is_logged) {
  const Prediction model = [](const Vector& p) {
    if (p[0] > 1) throw std::domain_error("beyond the table");
    return p;
  };
  Outcome thrown = false;
  const long logged = bytes_on_standard_error([&] {
    thrown = fails<std::domain_error>({{"x", 0}}, with_error({1}, 1), model, "beyond the table");
  });
  BOOST_TEST(thrown);
  BOOST_TEST(logged == 0);
}

BOOST_AUTO_TEST_CASE(a_malformed_fit_is_an_input_error) {
  const auto is_refused = [](const std::vector<Unknown>& parameters, std::string_view message,
                             const ChiSquareOptions& options = {}) {
    return fails<InputError>(parameters, with_error({1, 2}, 1), constant(2), message, options);
  };
  BOOST_TEST(is_refused({}, "at least one parameter"));
  BOOST_TEST(is_refused({{"a", 0}, {"a", 1}}, "'a' is given twice"));
  BOOST_TEST(is_refused({{"a", not_a_number}}, "the start of 'a' is nan"));
  BOOST_TEST(is_refused({{"a", 0, {1, -1}}}, "'a' has the bounds 1 to -1"));
  BOOST_TEST(is_refused({{.name = "a", .phase_of = 1}}, "the magnitude of 'a' is not among"));
  BOOST_TEST(is_refused({{"a", 0}}, "max_iterations is 0", {.max_iterations = 0}));
  BOOST_TEST(is_refused({{"a", 0}}, "model_precision is nan", {.model_precision = not_a_number}));
  BOOST_TEST(fails<InputError>({{"a", 0}}, with_error({1, 2}, 1), constant(3),
                               "3 predictions for 2 data points"));
}

BOOST_AUTO_TEST_CASE(malformed_data_are_an_input_error) {
  const auto is_refused = [](const Measurements& data, std::string_view message) {
    return fails<InputError>({{"a", 0}}, data, constant(2), message);
  };
  BOOST_TEST(is_refused({}, "at least one data point"));
  BOOST_TEST(is_refused({{1, 2}, {1}}, "1 errors for 2 data points"));
  BOOST_TEST(is_refused({{1, not_a_number}, {1, 1}}, "data point 2 is nan"));
  BOOST_TEST(is_refused({{1, 2}, {1, 0}}, "the error of data point 2 is 0"));
  BOOST_TEST(is_refused({{1, 2}, {-1, 1}}, "the error of data point 1 is -1"));
  const auto with = [](const Matrix& rows) { return Measurements{{1, 2}, {1, 2}, rows}; };
  BOOST_TEST(is_refused(with({{1, 0}}), "must be 2 by 2"));
  BOOST_TEST(is_refused(with({{1, 0}, {1}}), "must be 2 by 2"));
  BOOST_TEST(is_refused(with({{1, 0}, {0, 4}}), "element (2, 2) is 4 and not 1"));
  BOOST_TEST(is_refused(with({{1, not_a_number}, {0, 1}}), "element (2, 1) is 0 and not nan"));
  BOOST_TEST(is_refused(with({{1, 0.5}, {0.4, 1}}), "must be symmetric"));
  BOOST_TEST(is_refused(with({{1, 1}, {1, 1}}), "not positive definite: data point 2"));
  BOOST_TEST(is_refused(with({{1, 1.5}, {1.5, 1}}), "not positive definite: data point 2"));
}

}  // namespace
}  // namespace recharm::testing
