// Every expected value is a closed form, or the parameter that the data were computed from.
#include "lib/base/minimise/chi_square.h"

#include <cmath>
#include <cstdio>
#include <limits>
#include <numbers>
#include <stdexcept>

#include <unistd.h>

#include "lib/base/io/error.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

using Vector = std::vector<double>;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// The model that evaluates `formula(parameters, x)` at x = 0, 1, ...
FitModel on_grid(std::size_t points, const std::function<double(const Vector&, double)>& formula) {
  return [=](const Vector& p) {
    Vector predictions(points);
    for (std::size_t i = 0; i < points; ++i) predictions[i] = formula(p, static_cast<double>(i));
    return predictions;
  };
}

FitModel constant(std::size_t points) {
  return on_grid(points, [](const Vector& p, double) { return p[0]; });
}

FitModel line(std::size_t points) {
  return on_grid(points, [](const Vector& p, double x) { return p[0] + p[1] * x; });
}

Measurements with_error(const Vector& values, double error) {
  return Measurements::with_errors(values, Vector(values.size(), error));
}

template <typename Error = NumericalError>
Outcome fails(const std::vector<FitParameter>& parameters, const Measurements& data,
              const FitModel& model, std::string_view message, const FitOptions& options = {}) {
  return throws<Error>([&] { fit_chi_square(parameters, data, model, options); }, message);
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
  const FitResult two = fit_chi_square({{"mean", 0}}, with_error({1.0, 1.2}, 0.1), constant(2));
  BOOST_TEST(near(two.values[0], 1.1, 1e-10));
  BOOST_TEST(near(two.errors[0], 0.1 / std::numbers::sqrt2, 1e-10));
  BOOST_TEST(near(two.chi2, 2));

  const FitResult three = fit_chi_square({{"mean", 0}}, with_error({1, 1, 4}, 0.5), constant(3));
  BOOST_TEST(near(three.covariance[0][0], 0.25 / 3, 1e-10));
  BOOST_TEST(near(three.chi2, 24));
  BOOST_TEST(three.ndf == 2);
}

// With weights 1, 4, 1 the normal equations are {{6, 6}, {6, 8}} p = {19, 24}.
BOOST_AUTO_TEST_CASE(a_line_through_unequal_errors_solves_the_normal_equations) {
  const FitResult fit = fit_chi_square({{"a", 0}, {"b", 0}},
                                       Measurements::with_errors({1, 3, 6}, {1, 0.5, 1}), line(3));
  BOOST_TEST(near(fit.values[0], 2.0 / 3, 1e-10));
  BOOST_TEST(near(fit.values[1], 2.5, 1e-10));
  BOOST_TEST(near(fit.covariance[0][0], 2.0 / 3, 1e-10));
  BOOST_TEST(near(fit.covariance[0][1], -0.5, 1e-10));
  BOOST_TEST(near(fit.covariance[1][0], -0.5, 1e-10));
  BOOST_TEST(near(fit.covariance[1][1], 0.5, 1e-10));
  BOOST_TEST(near(fit.chi2, 1.0 / 3));
}

// The data above, and a common shift of variance 9, which only the intercept's variance can feel.
BOOST_AUTO_TEST_CASE(correlated_residuals_enter_through_the_full_covariance) {
  const auto data =
      Measurements::with_covariance({1, 3, 6}, {{10, 9, 9}, {9, 9.25, 9}, {9, 9, 10}});
  const FitResult fit = fit_chi_square({{"a", 0}, {"b", 0}}, data, line(3));
  BOOST_TEST(near(fit.values[0], 2.0 / 3, 1e-10));
  BOOST_TEST(near(fit.values[1], 2.5, 1e-10));
  BOOST_TEST(near(fit.covariance[0][0], 2.0 / 3 + 9, 1e-10));
  BOOST_TEST(near(fit.covariance[0][1], -0.5, 1e-10));
  BOOST_TEST(near(fit.covariance[1][1], 0.5, 1e-10));
  BOOST_TEST(near(fit.chi2, 1.0 / 3));
}

// Two points fix the lifetime as t / ln(y0 / y1), whose error follows by propagation. A fixed
// smallest step of 1e-8 would step over it, and the columns of the Jacobian differ by 1e19.
BOOST_AUTO_TEST_CASE(parameters_may_have_any_magnitude) {
  const double time = 4e-13;
  const FitModel decay =
      on_grid(2, [=](const Vector& p, double x) { return p[0] * std::exp(-x * time / p[1]); });
  const FitResult fit =
      fit_chi_square({{"yield", 1e6}, {"lifetime", 1e-12}}, with_error({4e6, 1e6}, 1e3), decay);
  const double decays = std::log(4);
  BOOST_TEST(near(fit.values[0], 4e6, 1e-10));
  BOOST_TEST(near(fit.values[1], time / decays, 1e-10));
  BOOST_TEST(near(fit.errors[0], 1e3, 1e-8));
  BOOST_TEST(near(fit.errors[1], time / decays / decays * std::hypot(1e3 / 4e6, 1e3 / 1e6), 1e-8));
  BOOST_TEST(fit.ndf == 0);
}

BOOST_AUTO_TEST_CASE(a_start_at_zero_finds_the_scale_of_its_parameter) {
  for (const double scale : {1e-15, 1e15}) {
    const FitModel growth =
        on_grid(1, [=](const Vector& p, double) { return std::exp(p[0] / scale); });
    const FitResult fit = fit_chi_square({{"rate", 0}}, with_error({2}, 0.1), growth);
    BOOST_TEST(near(fit.values[0], scale * std::numbers::ln2, 1e-10));
    BOOST_TEST(near(fit.errors[0], scale * 0.05, 1e-8));
  }
}

// Ceres's own rule stops when chi2 changes by a small fraction of itself.
BOOST_AUTO_TEST_CASE(a_large_offset_in_chi2_does_not_end_the_fit_early) {
  const FitModel model = [](const Vector& p) {
    Vector predictions = rosenbrock(p);
    predictions.push_back(0);
    return predictions;
  };
  const FitResult fit = fit_chi_square({{"x", -1.2}, {"y", 1}}, with_error({0, 1, 1e3}, 1), model);
  BOOST_TEST(near(fit.values[0], 1, 1e-8));
  BOOST_TEST(near(fit.values[1], 1, 1e-8));
  BOOST_TEST(near(fit.chi2, 1e6));
}

BOOST_AUTO_TEST_CASE(a_step_out_of_the_models_domain_is_taken_back) {
  const FitModel logarithm = on_grid(1, [](const Vector& p, double) { return std::log(p[0]); });
  const FitResult fit = fit_chi_square({{"x", 100}}, with_error({-3}, 0.1), logarithm);
  BOOST_TEST(near(fit.values[0], std::exp(-3), 1e-10));
  BOOST_TEST(near(fit.errors[0], 0.1 * std::exp(-3), 1e-8));
}

BOOST_AUTO_TEST_CASE(a_coarsely_rounded_model_fits_once_its_precision_is_given) {
  const FitModel rounded =
      on_grid(3, [](const Vector& p, double x) { return static_cast<float>(p[0] + p[1] * x); });
  const auto data = Measurements::with_errors({1, 3, 6}, {1, 0.5, 1});
  const FitResult fit =
      fit_chi_square({{"a", 1}, {"b", 1}}, data, rounded, {.model_precision = 1e-7});
  BOOST_TEST(near(fit.values[1], 2.5, 1e-4));
  BOOST_TEST(near(fit.covariance[1][1], 0.5, 1e-4));
}

BOOST_AUTO_TEST_CASE(parameters_that_the_data_leave_open_are_named) {
  const Measurements data = with_error({1, 2, 4}, 0.1);
  const FitModel sum = on_grid(3, [](const Vector& p, double) { return p[0] + p[1]; });
  BOOST_TEST(fails({{"a", 0}, {"b", 0}}, data, sum, "do not determine 'a' = "));
  BOOST_TEST(fails({{"a", 0}, {"b", 0}}, data, sum, ", 'b' = "));

  const FitModel product =
      on_grid(3, [](const Vector& p, double x) { return p[0] + p[1] * p[2] * x; });
  BOOST_TEST(fails({{"a", 1}, {"b", 2}, {"c", 3}}, data, product, "do not determine 'b' = "));
  BOOST_TEST(fails({{"a", 0}, {"unused", 5}}, data, constant(3), "do not determine 'unused' = 5:"));
  BOOST_TEST(fails({{"a", 0}, {"b", 0}}, with_error({1}, 1), constant(1), "do not determine 'b'"));
}

BOOST_AUTO_TEST_CASE(a_minimum_at_infinity_or_at_an_edge_is_no_result) {
  const FitModel saturating = on_grid(1, [](const Vector& p, double) { return std::tanh(p[0]); });
  BOOST_TEST(fails({{"x", 0}}, with_error({2}, 0.1), saturating, "do not determine 'x'"));

  const FitModel bounded =
      on_grid(1, [](const Vector& p, double) { return p[0] < 1 ? not_a_number : p[0]; });
  BOOST_TEST(fails({{"x", 3}}, with_error({0}, 0.1), bounded, "did not converge"));
}

// The start is the point of a circle that is farthest from the data.
BOOST_AUTO_TEST_CASE(a_maximum_is_no_result) {
  const FitModel circle = [](const Vector& p) { return Vector{std::cos(p[0]), std::sin(p[0])}; };
  BOOST_TEST(fails({{"phase", 0}}, with_error({-2, 0}, 0.1), circle, "a maximum or a saddle"));
}

BOOST_AUTO_TEST_CASE(running_out_of_iterations_is_no_result) {
  BOOST_TEST(fails({{"x", -1.2}, {"y", 1}}, with_error({0, 1}, 1), rosenbrock,
                   "not settled within 2 iterations", {.max_iterations = 2}));
}

BOOST_AUTO_TEST_CASE(a_start_where_chi2_is_not_finite_is_reported) {
  const FitModel root = on_grid(2, [](const Vector& p, double x) { return std::sqrt(p[0] - x); });
  BOOST_TEST(fails({{"x", 0.5}}, with_error({1, 1}, 1), root, "nan for data point 2"));
  BOOST_TEST(fails({{"x", 1e200}}, with_error({1}, 1), constant(1), "chi2 overflows"));
}

// The model fails only when Ceres asks for derivatives near the minimum, which Ceres would log.
BOOST_AUTO_TEST_CASE(an_exception_from_the_model_reaches_the_caller_and_nothing_is_logged) {
  const FitModel model = [](const Vector& p) {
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
  const auto is_refused = [](const std::vector<FitParameter>& parameters, std::string_view message,
                             const FitOptions& options = {}) {
    return fails<InputError>(parameters, with_error({1, 2}, 1), constant(2), message, options);
  };
  BOOST_TEST(is_refused({}, "at least one parameter"));
  BOOST_TEST(is_refused({{"a", 0}, {"a", 1}}, "'a' is given twice"));
  BOOST_TEST(is_refused({{"a", not_a_number}}, "the start of 'a' is nan"));
  BOOST_TEST(is_refused({{"a", 0}}, "max_iterations is 0", {.max_iterations = 0}));
  BOOST_TEST(is_refused({{"a", 0}}, "distance_tolerance is -1", {.distance_tolerance = -1}));
  BOOST_TEST(is_refused({{"a", 0}}, "model_precision is nan", {.model_precision = not_a_number}));
  BOOST_TEST(fails<InputError>({{"a", 0}}, with_error({1, 2}, 1), constant(3),
                               "3 predictions for 2 data points"));
}

BOOST_AUTO_TEST_CASE(malformed_errors_are_an_input_error) {
  const auto is_refused = [](const Vector& values, const Vector& errors, std::string_view message) {
    return throws<InputError>([&] { Measurements::with_errors(values, errors); }, message);
  };
  BOOST_TEST(is_refused({}, {}, "at least one data point"));
  BOOST_TEST(is_refused({1, 2}, {1}, "1 errors for 2 data points"));
  BOOST_TEST(is_refused({1, not_a_number}, {1, 1}, "data point 2 is nan"));
  BOOST_TEST(is_refused({1, 2}, {1, 0}, "the error of data point 2 is 0"));
  BOOST_TEST(is_refused({1, 2}, {-1, 1}, "the error of data point 1 is -1"));
}

BOOST_AUTO_TEST_CASE(a_malformed_covariance_is_an_input_error) {
  const auto is_refused = [](const std::vector<Vector>& covariance, std::string_view message) {
    return throws<InputError>([&] { Measurements::with_covariance({1, 2}, covariance); }, message);
  };
  BOOST_TEST(is_refused({{1, 0}}, "1 rows for 2 data points"));
  BOOST_TEST(is_refused({{1, 0}, {1}}, "row 2 of the covariance has 1 elements"));
  BOOST_TEST(is_refused({{1, 0}, {0, -1}}, "the variance of data point 2 is -1"));
  BOOST_TEST(is_refused({{1, not_a_number}, {0, 1}}, "element (1, 2) of the covariance is nan"));
  BOOST_TEST(is_refused({{1, 0.5}, {0.4, 1}}, "not symmetric"));
  BOOST_TEST(is_refused({{1, 2}, {2, 4}}, "not positive definite: data point 2"));
  BOOST_TEST(is_refused({{1, 3}, {3, 4}}, "not positive definite: data point 2"));
}

}  // namespace
}  // namespace recharm::testing
