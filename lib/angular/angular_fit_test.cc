// Fits are held against the values that their input was made from. The bounds on toys are four
// standard errors of the mean or the width of that many Gaussian numbers.
#include "lib/angular/angular_fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <limits>
#include <numbers>
#include <random>

#include "lib/angular/photon_polarisation.h"
#include "lib/base/io/error.h"
#include "lib/base/numerics/quadrature.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

using Complex = std::complex<double>;
using Modes = std::vector<AngularMode>;
using Bins = std::vector<std::size_t>;

// F_L = 1 / (1 + 0.2 + 0.4) = 0.625.
AngularDistribution truth() { return AngularDistribution::from_ratios(0.3, 0.2, 0.4); }

// Wigner's d for spin 1, from his sum over factorials.
double wigner_d(int row, int column, double cosine) {
  const auto factorial = [](int n) { return std::tgamma(n + 1); };
  const double half = std::acos(cosine) / 2;
  double sum = 0;
  for (int s = std::max(0, column - row); s <= std::min(1 + column, 1 - row); ++s) {
    sum += std::pow(-1, row - column + s) * std::pow(std::cos(half), 2 + column - row - 2 * s) *
           std::pow(std::sin(half), row - column + 2 * s) /
           (factorial(1 + column - s) * factorial(s) * factorial(row - column + s) *
            factorial(1 - row - s));
  }
  return sum * std::sqrt(factorial(1 + row) * factorial(1 - row) * factorial(1 + column) *
                         factorial(1 - column));
}

template <typename Function>
double integral(const Function& f, double x_low = -1, double x_high = 1, double y_low = -1,
                double y_high = 1) {
  const auto over_y = [&](double x) {
    return integrate([&](double y) { return f(x, y); }, y_low, y_high).value;
  };
  return integrate(over_y, x_low, x_high).value;
}

// The expected counts as data. `tilt` makes the efficiency and the background uneven.
AngularMode expected_mode(const AngularDistribution& shape, double signal, double background = 0,
                          double tilt = 0, AngularGrid grid = {}) {
  AngularMode mode("mode", grid);
  const std::vector<double> probabilities = shape.probabilities(grid);
  double accepted = 0;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const double x = grid.cos_theta_l(i);
    const double y = grid.cos_theta_k(i);
    mode.bin(i).efficiency = 0.1 * (1 + tilt * x * y) * (1 - tilt * y * y);
    mode.bin(i).background = background * (1 + tilt * x) / static_cast<double>(grid.size());
    accepted += mode.bin(i).efficiency * probabilities[i];
  }
  for (std::size_t i = 0; i < grid.size(); ++i) {
    AngularBin& bin = mode.bin(i);
    bin.data = bin.background + signal * bin.efficiency * probabilities[i] / accepted;
  }
  return mode;
}

struct Spread {
  double count = 0;
  double sum = 0;
  double squares = 0;

  void add(double x) {
    count += 1;
    sum += x;
    squares += x * x;
  }
  double mean() const { return sum / count; }
  double width() const { return std::sqrt(squares / count - mean() * mean()); }
};

struct Toys {
  std::array<Spread, 4> pulls;  // In the order of the covariance.
  Spread chi2;
  Spread p_value;
};

Toys fit_toys(const Modes& expected, int count, AngularMethod method = AngularMethod::likelihood) {
  const std::array<double, 4> true_values{0.3, 0.2, 0.4, 0.625};
  std::mt19937_64 random(1);
  Toys toys;
  for (int toy = 0; toy < count; ++toy) {
    Modes modes = expected;
    for (AngularMode& mode : modes) {
      for (std::size_t i = 0; i < mode.grid().size(); ++i) {
        mode.bin(i).data = std::poisson_distribution<int>(mode.bin(i).data)(random);
      }
    }
    const AngularFit fit = fit_angles(modes, method);
    const std::array fitted{fit.asymmetry, fit.d_plus, fit.d_minus, fit.longitudinal_fraction};
    for (std::size_t j = 0; j < fitted.size(); ++j) {
      toys.pulls[j].add((fitted[j].value - true_values[j]) / fitted[j].error);
    }
    toys.chi2.add(fit.chi2);
    toys.p_value.add(fit.p_value);
  }
  return toys;
}

void check_unit_pulls(const Toys& toys) {
  for (const Spread& pull : toys.pulls) {
    BOOST_TEST(std::abs(pull.mean()) < 4 / std::sqrt(pull.count));
    BOOST_TEST(near(pull.width(), 1, 4 / std::sqrt(2 * pull.count)));
  }
}

void check_uniform(const Spread& p_value) {
  BOOST_TEST(std::abs(p_value.mean() - 0.5) < 4 / std::sqrt(12 * p_value.count));
  BOOST_TEST(near(p_value.width(), 1 / std::sqrt(12), 4 / std::sqrt(2 * p_value.count)));
}

Outcome is_refused(const Modes& modes, std::string_view cause) {
  return throws<InputError>([&] { fit_angles(modes); }, cause);
}

Quantity measured(std::string_view source, double value, double error) {
  return Quantity(value).with_error(source, "stat", {error, error});
}

// The W and the meson share one helicity. The lepton pair has helicity +1, and the three hadrons
// have the projection +1 or -1 on their normal. Equal steps in both azimuths remove the
// interference terms exactly.
BOOST_AUTO_TEST_CASE(the_density_is_the_square_of_the_helicity_amplitudes) {
  const std::array<Complex, 3> production{{{0.5, -0.6}, {0.9, 0.3}, {-0.2, 0.4}}};  // -1, 0, +1
  const Complex along(0.7, 0.4);
  const Complex against(-0.1, 0.5);
  const auto rate = [&](double x, double y) {
    double sum = 0;
    for (int step = 0; step < 9; ++step) {
      const auto [third_of_roll, third_of_azimuth] = std::div(step, 3);
      const Complex roll = std::polar(1.0, 2 * std::numbers::pi / 3 * third_of_roll);
      const Complex azimuth = std::polar(1.0, 2 * std::numbers::pi / 3 * third_of_azimuth);
      Complex amplitude;
      for (int h = -1; h <= 1; ++h) {
        amplitude += production.at(h + 1) * std::pow(azimuth, h) * wigner_d(h, 1, x) *
                     (along * roll * wigner_d(h, 1, y) + against / roll * wigner_d(h, -1, y));
      }
      sum += std::norm(amplitude);
    }
    return sum;
  };
  const auto shape = AngularDistribution::from_ratios(
      (std::norm(along) - std::norm(against)) / (std::norm(along) + std::norm(against)),
      std::norm(production[2] / production[1]), std::norm(production[0] / production[1]));
  const double total = integral(rate);
  for (const double x : {-1.0, -0.6, 0.1, 0.8}) {
    for (const double y : {-0.9, -0.2, 0.5, 1.0}) {
      BOOST_TEST(near(shape.density(x, y), rate(x, y) / total, 1e-10));
    }
  }
}

// Eq. (6) worked out at (1/2, -1/2), term by term. Its integral is (64/9) (1 + d+ + d-).
BOOST_AUTO_TEST_CASE(the_density_is_the_printed_polynomial_over_its_integral) {
  const double polynomial = 4.8875 - 0.25 + 0.075 - 0.18 - 1.7;
  BOOST_TEST(near(truth().density(0.5, -0.5), polynomial / (64.0 / 9 * 1.6)));
}

BOOST_AUTO_TEST_CASE(moments_give_back_the_parameters) {
  // Raised by 1, since integrate() refuses an integrand that is zero all along a line.
  const auto mean = [](const auto& of) {
    return integral([&](double x, double y) { return (1 + of(x, y)) * truth().density(x, y); }) - 1;
  };
  BOOST_TEST(near(mean([](double x, double) { return 2 - 5 * x * x; }), 0.625, 1e-10));
  BOOST_TEST(near(4 * mean([](double x, double y) { return x * y; }) / (1 - 0.625), 0.3, 1e-10));
}

BOOST_AUTO_TEST_CASE(the_probability_of_a_bin_is_that_of_quadrature) {
  const AngularGrid grid(4, 5);
  const auto density = [](double x, double y) { return truth().density(x, y); };
  BOOST_TEST(near(truth().probabilities(grid).at(grid.bin_at(0.7, -0.3)),
                  integral(density, 0.5, 1, -0.6, -0.2), 1e-10));
}

BOOST_AUTO_TEST_CASE(an_event_on_an_edge_goes_to_the_bin_above_unless_there_is_none) {
  AngularMode mode("mode");
  mode.add_event(-1, -0.8);
  mode.add_event(1, 1);
  BOOST_TEST(mode.bins().at(1).data == 1);
  BOOST_TEST(mode.bins().at(99).data == 1);
  BOOST_TEST(throws<InputError>([&] { mode.add_event(0, 1.01); }, "cos_theta_k is 1.01, outside"));
}

BOOST_AUTO_TEST_CASE(expected_counts_of_two_modes_give_back_the_truth) {
  for (const double scale : {1.0, 1e9}) {
    const AngularFit fit =
        fit_angles({expected_mode(truth(), 900 * scale, 300 * scale, 0.6),
                    expected_mode(truth(), 500 * scale, 100 * scale, -0.4, {6, 4})});
    BOOST_TEST(near(fit.asymmetry.value, 0.3, 1e-8));
    BOOST_TEST(near(fit.d_plus.value, 0.2, 1e-8));
    BOOST_TEST(near(fit.d_minus.value, 0.4, 1e-8));
    BOOST_TEST(near(fit.longitudinal_fraction.value, 0.625, 1e-8));
    BOOST_TEST(fit.chi2 < 1e-10);
    BOOST_TEST(fit.ndf == 100 + 24 - 2 - 3);
    BOOST_TEST(fit.unphysical.empty());
    // The derivative of F_L by either ratio is -F_L^2.
    const AngularCovariance& v = fit.covariance;
    BOOST_TEST(near(v[3][3], std::pow(0.625, 4) * (v[1][1] + 2 * v[1][2] + v[2][2]), 1e-6));
  }
}

BOOST_AUTO_TEST_CASE(pearsons_result_is_the_minimum_of_pearsons_sum_with_its_empty_bins) {
  AngularMode mode = expected_mode(truth(), 400, 50, 0.5);
  mode.bin(7).data = mode.bin(42).data = 0;
  mode.bin(99) = {.efficiency = 0};
  const AngularFit fit = fit_angles({mode}, AngularMethod::pearson);
  BOOST_TEST(fit.modes.at(0).empty_bins == (Bins{7, 42}));
  BOOST_TEST(fit.modes.at(0).left_out_bins == Bins{99});
  BOOST_TEST(fit.ndf == 99 - 1 - 3);

  const auto pearson = [&](double a, double plus, double minus) {
    const std::vector<double> mu = mode.expected(AngularDistribution::from_ratios(
        fit.asymmetry.value + a, fit.d_plus.value + plus, fit.d_minus.value + minus));
    double sum = 0;
    for (std::size_t i = 0; i < 99; ++i) sum += std::pow(mode.bins()[i].data - mu[i], 2) / mu[i];
    return sum;
  };
  BOOST_TEST(near(fit.chi2, pearson(0, 0, 0)));
  for (const double step : {-1e-4, 1e-4}) {
    BOOST_TEST(std::min({pearson(step, 0, 0), pearson(0, step, 0), pearson(0, 0, step)}) >
               fit.chi2);
  }
}

BOOST_AUTO_TEST_CASE(large_toys_have_unit_pulls_and_a_mean_chi2_of_ndf) {
  const Toys toys = fit_toys(
      {expected_mode(truth(), 4e5, 1e5, 0.6, {3, 3}), expected_mode(truth(), 2e5, 0, -0.4, {4, 3})},
      2000);
  check_unit_pulls(toys);
  const double ndf = 9 + 12 - 2 - 3;
  BOOST_TEST(std::abs(toys.chi2.mean() - ndf) < 4 * std::sqrt(2 * ndf / toys.chi2.count));
}

// Here the errors would be up to a quarter too small without the fluctuation of the total.
BOOST_AUTO_TEST_CASE(pulls_keep_their_width_under_a_large_lopsided_background) {
  AngularMode mode = expected_mode(truth(), 1e6, 0, 0, {4, 4});
  mode.bin(0).background = 1e7;
  mode.bin(0).data += 1e7;
  check_unit_pulls(fit_toys({mode}, 500, AngularMethod::pearson));
  const Toys toys = fit_toys({mode}, 500);
  check_unit_pulls(toys);
  check_uniform(toys.p_value);
}

// The thin bins of this shape are at the edges, which the transverse helicities fill.
BOOST_AUTO_TEST_CASE(few_events_in_a_bin_bias_only_pearsons_method) {
  const Modes modes(2, expected_mode(truth(), 550, 150));
  const Spread pull = fit_toys(modes, 300, AngularMethod::pearson).pulls[3];
  BOOST_TEST(pull.mean() < -4 / std::sqrt(pull.count));
  BOOST_TEST(near(pull.width(), 1, 4 / std::sqrt(2 * pull.count)));
  BOOST_TEST(fit_angles(modes, AngularMethod::pearson).is_sparse);

  const Toys toys = fit_toys(modes, 300);
  BOOST_TEST(std::abs(toys.pulls[3].mean()) < 4 / std::sqrt(pull.count));
  BOOST_TEST(near(toys.pulls[3].width(), 1, 4 / std::sqrt(2 * pull.count)));
  check_uniform(toys.p_value);
}

BOOST_AUTO_TEST_CASE(a_misfit_is_poor_and_a_gross_one_has_failed) {
  const auto without_its_efficiency = [](double events) {
    AngularMode mode = expected_mode(truth(), events, 0, 0.6);
    for (std::size_t i = 0; i < 100; ++i) mode.bin(i).efficiency = 1;
    return fit_angles({mode});
  };
  BOOST_TEST(!fit_angles({expected_mode(truth(), 1e6, 0, 0.6)}).is_poor());
  BOOST_TEST(without_its_efficiency(1.2e4).is_poor());
  BOOST_TEST(without_its_efficiency(1.2e4).problems.empty());
  BOOST_TEST(contains(without_its_efficiency(1e6).problems.at(0), "does not describe the data"));
  BOOST_TEST(contains(fit_angles({expected_mode(truth(), 60)}).problems.at(0), "below 100 events"));

  const auto impossible = AngularDistribution::from_ratios(1.2, 0.2, 0.4);
  BOOST_TEST(fit_angles({expected_mode(impossible, 1000, 2000)}).problems.empty());
  BOOST_TEST(
      contains(fit_angles({expected_mode(impossible, 1e6, 2e6)}).problems.at(0), "A'_ud lies"));
}

BOOST_AUTO_TEST_CASE(a_result_outside_the_physical_range_says_so) {
  const auto unphysical = [](double asymmetry, double d_plus, double d_minus) {
    const auto shape = AngularDistribution::from_ratios(asymmetry, d_plus, d_minus);
    return fit_angles({expected_mode(shape, 1000, 2000)}).unphysical;
  };
  using Lines = std::vector<std::string>;
  BOOST_TEST(unphysical(1.2, 0.2, 0.4) == Lines{"A'_ud = 1.2 is outside [-1, 1]"});
  BOOST_TEST(unphysical(0.3, -0.05, 0.4) == Lines{"d+ = -0.05 is negative"});

  // With no background, this shape is negative in two corners, where the data are set to zero.
  AngularMode mode = expected_mode(AngularDistribution::from_ratios(0, -0.03, 0.5), 1000);
  for (std::size_t i = 0; i < 100; ++i) mode.bin(i).data = std::max(0.0, mode.bin(i).data);
  mode.bin(55).data *= 1.5;
  const AngularFit fit = fit_angles({mode});
  BOOST_TEST_REQUIRE(fit.unphysical.size() == 2U);
  BOOST_TEST(contains(fit.unphysical[1], "of mode is negative at (0.9, -0.9), (0.9, 0.9)"));
}

BOOST_AUTO_TEST_CASE(bad_modes_are_refused) {
  const auto with_first_bin = [](AngularBin bin) {
    AngularMode mode = expected_mode(truth(), 100);
    mode.bin(0) = bin;
    return Modes{mode};
  };
  const double nan = std::numeric_limits<double>::quiet_NaN();
  BOOST_TEST(is_refused({}, "at least one mode"));
  BOOST_TEST(is_refused({AngularMode("D0")}, "D0: the mode has no events"));
  BOOST_TEST(is_refused(with_first_bin({1, 200, 1}), "a background of 200 leaves no signal"));
  BOOST_TEST(is_refused(with_first_bin({-1, 0, 1}), "mode: at (-0.9, -0.9), data is -1"));
  BOOST_TEST(is_refused(with_first_bin({1, -2, 1}), "background is -2"));
  BOOST_TEST(is_refused(with_first_bin({1, 0, -3}), "efficiency is -3"));
  BOOST_TEST(is_refused(with_first_bin({nan, 0, 1}), "data is nan"));
  BOOST_TEST(is_refused(with_first_bin({1, 0, 0}), "no efficiency and no background"));
  BOOST_TEST(is_refused({expected_mode(truth(), 100, 0, 0, {2, 2})}, "too few bins"));
}

// Summed over cos_theta_k, the rate has no term in A'_ud.
BOOST_AUTO_TEST_CASE(a_grid_that_hides_the_asymmetry_fails_the_fit) {
  const Modes modes{expected_mode(truth(), 1000, 0, 0, {10, 1})};
  BOOST_TEST(throws<NumericalError>([&] { fit_angles(modes); }, "do not determine A'_ud"));
}

// Closed form: (4/3) 0.3 = 0.4 +- 0.04, and the relative errors of a ratio add in quadrature.
BOOST_AUTO_TEST_CASE(the_photon_polarisation_needs_an_asymmetry_far_from_zero) {
  const Quantity radiative = measured("B", 0.3, 0.03);
  const Quantity precise = measured("D", 0.5, 0.03);
  const Quantity polarisation = photon_polarisation(radiative, precise).value_or(0);
  BOOST_TEST(near(polarisation.value(), 0.8));
  BOOST_TEST(near(polarisation.error().plus, 0.8 * std::hypot(0.1, 0.06)));
  BOOST_TEST(near(semileptonic_asymmetry(radiative, polarisation).value(), 0.5));
  BOOST_TEST(near(semileptonic_asymmetry(radiative, polarisation).error().plus, 0.03));
  BOOST_TEST(near(photon_polarisation_pull(radiative, precise), 0.1 / 0.05));

  const Quantity near_zero = measured("D", 0.1, 0.03);
  BOOST_TEST(!photon_polarisation(radiative, near_zero).has_value());
  BOOST_TEST(!photon_polarisation(radiative, 0).has_value());
  BOOST_TEST(near(photon_polarisation_pull(radiative, near_zero), -0.3 / 0.05));
  BOOST_TEST(throws<InputError>([&] { semileptonic_asymmetry(radiative, 0); }, "unpolarised"));
}

}  // namespace
}  // namespace recharm::testing
