#include "lib/yields/fit/yield_fit.h"

#include <algorithm>
#include <random>

#include "lib/testing/checks.h"
#include "lib/testing/scratch.h"
#include "lib/yields/fit/goodness.h"
#include "lib/yields/fit/yield_likelihood.h"
#include "lib/yields/fit/yield_summary.h"
#include "lib/yields/shapes/mixture_reader.h"

namespace recharm::tagging {
namespace {

using testing::near;
using testing::scratch_file;
using Words = std::vector<std::string>;

const Axes line{Axis{"x", {1, 2}}, Axis{}};
const Axes plane{Axis{"x", {1, 2}}, Axis{"y", {3, 5}}};

Mixture mixture_of(const Axes& axes, const Words& shapes) {
  MixtureReader reader(axes, 4);
  reader.add_signal(shapes.at(0));
  for (std::size_t i = 1; i < shapes.size(); ++i) reader.add_background(shapes[i]);
  return std::move(reader).finish();
}

// One event of one shape.
Mixture shape_of(const std::string& word, Vector parameters, const Axes& axes = line) {
  Mixture mixture = mixture_of(axes, {word});
  parameters.insert(parameters.begin(), 1);
  mixture.set(parameters);
  return mixture;
}

Cell cell(double low, double high) { return {Interval{low, high}, line[1].range}; }
Cell point(double x) { return cell(x, x); }
Cell point(double x, double y) { return {Interval{x, x}, Interval{y, y}}; }

double gauss(double x, double mean, double sigma) {
  return std::exp(-std::pow((x - mean) / sigma, 2) / 2) / sigma / std::sqrt(2 * std::numbers::pi);
}

void add(Sample& sample, double x, double weight = 1) {
  if (sample.axes[0].range.contains(x))
    sample.entries.push_back({point(x), Weights::of_one(weight)});
  sample.is_weighted = sample.is_weighted || weight != 1;
}

// Each formula is written out here, and normalised by GSL's adaptive quadrature.
BOOST_AUTO_TEST_CASE(shapes_follow_their_formulas) {
  struct Case {
    std::string word;
    Vector parameters;
    std::function<double(double)> formula;
  };
  const auto argus = [](double c, double m, double p) {
    return [=](double x) {
      const double u = 1 - x * x / (m * m);
      return u > 0 ? x * std::pow(u, p) * std::exp(c * u) : 0;
    };
  };
  // Events of weights 1 and 3; the last lies outside the range, and is smeared into it.
  const std::string events =
      scratch_file("three.csv", "x,weight\n1.30025,1\n1.60025,3\n2.05025,1\n");
  const auto smeared = [](double x, double shift, double sigma) {
    return gauss(x - shift, 1.30025, sigma) + 3 * gauss(x - shift, 1.60025, sigma) +
           gauss(x - shift, 2.05025, sigma);
  };
  const std::vector<Case> cases{
      {"gaussian", {1.1, 0.1}, [](double x) { return gauss(x, 1.1, 0.1); }},
      {"double-gaussian",
       {1.6, 0.1, 0.3, 0.7},
       [](double x) { return 0.7 * gauss(x, 1.6, 0.1) + 0.3 * gauss(x, 1.6, 0.3); }},
      {"exponential", {-3}, [](double x) { return std::exp(-3 * x); }},
      {"exponential", {0.009}, [](double x) { return std::exp(0.009 * x); }},
      {"argus", {-20, 2, 0.5}, argus(-20, 2, 0.5)},
      {"argus", {3, 1.9, 0.8}, argus(3, 1.9, 0.8)},
      {"polynomial:3",
       {0.2, -0.1, 0.3},
       [](double x) {
         const double t = 2 * x - 3;
         return 1 + 0.2 * t - 0.1 * (2 * t * t - 1) + 0.3 * (4 * t * t * t - 3 * t);
       }},
      {"template:" + events,
       {},
       [](double x) { return x < 1.25 || x > 1.75 ? 0
                             : x < 1.5            ? 1
                                                  : 3; }},
      {"smeared:" + events, {0.02, 0.15}, [&](double x) { return smeared(x, 0.02, 0.15); }},
      {"double-smeared:" + events, {0.02, 0.1, -0.05, 0.2, 0.6}, [&](double x) {
         return 0.6 * smeared(x, 0.02, 0.1) + 0.4 * smeared(x, -0.05, 0.2);
       }}};
  const QuadratureOptions kinks{.peaks = {{1.25}, {1.5}, {1.75}, {1.9}}};
  for (const auto& [word, parameters, formula] : cases) {
    BOOST_TEST_CONTEXT(word) {
      // The grid takes an event to be anywhere in its step of 1/2000, and these are in the middle.
      const double tolerance = word.find("smeared") == std::string::npos ? 1e-8 : 1e-5;
      Mixture shape = shape_of(word, parameters);
      const double norm = integrate(formula, 1, 2, kinks).value;
      BOOST_TEST(near(shape.expected(point(1.37)), formula(1.37) / norm, tolerance));
      BOOST_TEST(near(shape.expected(cell(1.7, 1.95)),
                      integrate(formula, 1.7, 1.95, kinks).value / norm, tolerance));
    }
  }
}

// Closed forms: two events on the diagonal, in bins of 1/4 by 1/2 or under Gaussians.
BOOST_AUTO_TEST_CASE(a_template_of_two_variables_keeps_its_correlation) {
  const double x = 1 + 96.5 / 256;
  const double y = 3 + 96.5 / 128;
  const std::string events =
      scratch_file("pair.csv", "y,x\n3.75390625,1.376953125\n4.25390625,1.626953125\n");
  Mixture joint = shape_of("template:" + events, {}, plane);
  BOOST_TEST(near(joint.expected(point(x, y)), 0.5 / (0.25 * 0.5)));
  BOOST_TEST(joint.expected(point(x, y + 0.5)) == 0);
  Mixture product = shape_of("template:" + events + ",template:" + events, {}, plane);
  BOOST_TEST(near(product.expected(point(x, y + 0.5)), 0.25 / (0.25 * 0.5)));
  Mixture smeared = shape_of("smeared:" + events, {0.01, 0.05, -0.02, 0.12}, plane);
  BOOST_TEST(near(smeared.expected(point(1.4, 3.8)),
                  (gauss(1.39, x, 0.05) * gauss(3.82, y, 0.12) +
                   gauss(1.39, x + 0.25, 0.05) * gauss(3.82, y + 0.5, 0.12)) /
                      2,
                  1e-3));
}

void check_gradient(Mixture& mixture, const Sample& sample) {
  const std::vector<Unknown> unknowns =
      mixture.unknowns(60, {{Peak{1.4, 0.15}, Peak{4.2, 0.3}}}, 0);
  Vector at = starts_of(unknowns);
  // Off the starts, where many terms vanish, and with end points inside the ranges.
  for (std::size_t i = 0; i < at.size(); ++i) at[i] -= 0.002 * static_cast<double>(1 + i % 5);
  YieldLikelihood likelihood(mixture, sample);
  Vector gradient(at.size());
  Vector unused(at.size());
  likelihood.value(at, gradient);
  for (std::size_t i = 0; i < at.size(); ++i) {
    const double step = 1e-6 * std::max(1.0, std::abs(at[i]));
    const auto moved = [&](double by) {
      Vector there = at;
      there[i] += by;
      return likelihood.value(there, unused);
    };
    const double difference = (moved(step) - moved(-step)) / (2 * step);
    BOOST_TEST(std::abs(gradient[i] - difference) < 1e-7 + 1e-5 * std::abs(difference),
               unknowns[i].name << ": " << gradient[i] << " against " << difference);
  }
}

BOOST_AUTO_TEST_CASE(gradients_agree_with_finite_differences) {
  std::string rows = "x,y,weight\n";
  for (int i = 1; i <= 40; ++i) {
    rows += std::to_string(1 + std::fmod(0.618 * i, 1)) + "," +
            std::to_string(3 + std::fmod(0.83 * i, 2)) + "," + std::to_string(1 + i % 3) + "\n";
  }
  const std::string file = scratch_file("spread.csv", rows);
  const std::vector<std::pair<Axes, Words>> cases{
      {line, {"gaussian", "exponential", "argus", "polynomial:3", "double-gaussian"}},
      {line, {"smeared:" + file, "double-smeared:" + file, "template:" + file}},
      {plane,
       {"gaussian", "flat=argus", "signal,flat", "flat,signal", "exponential,smeared:" + file}},
      {plane, {"smeared:" + file, "signal,argus", "polynomial:1,signal", "signal"}}};
  for (const auto& [axes, shapes] : cases) {
    Mixture mixture = mixture_of(axes, shapes);
    const Sample sample = read_sample(file, axes);
    check_gradient(mixture, sample);
    check_gradient(mixture, binned(sample, bins_on(axes, 5)));
  }
}

// Closed forms for a whole Gaussian: the weighted moments, with their large-sample errors.
BOOST_AUTO_TEST_CASE(a_lone_gaussian_has_the_moments_of_its_events_in_any_unit_of_weight) {
  for (const double weight : {1.0, 1e-6, 250.0}) {
    Sample sample{"events", line};
    for (const double x : {1.47, 1.49, 1.51, 1.53}) add(sample, x, weight);
    Mixture mixture = mixture_of(line, {"gaussian"});
    const YieldFit fit = fit_yields(mixture, sample);
    const double sigma = std::sqrt(5e-4);
    BOOST_TEST(near(fit.minimum.point[0], 4 * weight, 1e-5));
    BOOST_TEST(near(fit.minimum.point[1], 1.5, 1e-7));
    BOOST_TEST(near(fit.minimum.point[2], sigma, 1e-5));
    BOOST_TEST(near(fit.minimum.error(0).value_or(0), 2 * weight, 1e-3));
    BOOST_TEST(near(fit.minimum.error(1).value_or(0), sigma / 2, 1e-3));
    const double peak = 4 * weight * gauss(0, 0, sigma);
    BOOST_TEST(near(fit.minimum.value, 4 * weight * (1.5 - std::log(peak)), 1e-9));
    // Half of the yield, which moves with the mean by the density at the peak.
    const WindowYield half = yields_in(mixture, fit, cell(1.5, 2)).at(0);
    BOOST_TEST(near(half.value, 2 * weight, 1e-4));
    BOOST_TEST(near(half.error.value_or(0), std::hypot(weight, peak * sigma / 2), 1e-3));
  }
}

// Closed form: with no event under the peak, the signal falls until the density there is zero. -ln L
// then rises as the signal does.
BOOST_AUTO_TEST_CASE(a_yield_falls_until_the_density_touches_zero) {
  Sample sample{"events", line};
  for (int i = 0; i < 20; ++i) add(sample, 1.01 + 0.01 * i);
  Mixture mixture = mixture_of(line, {"gaussian", "polynomial:0"});
  const YieldFit fit = fit_yields(mixture, sample, {.fixed = {{"mean", 1.6}, {"sigma", 0.04}}});
  BOOST_TEST(fit.is_sound());
  BOOST_TEST(near(fit.minimum.point[0], -20 / gauss(0, 0, 0.04), 1e-3));
  BOOST_TEST(near(fit.minimum.error(0).value_or(0), 0.5, 1e-2));
  BOOST_TEST(!fit.profiles.at(0).low.has_value());
  BOOST_TEST((fit.on_floor == std::vector<std::size_t>{0}));
}

// Closed form: the steepest line that stays positive ends at zero, and has c1 = -1.
BOOST_AUTO_TEST_CASE(a_polynomial_stays_positive_where_no_event_is) {
  Sample sample{"events", line};
  for (int i = 0; i < 40; ++i) add(sample, 1 + 0.0004 * i * i);
  Mixture mixture = mixture_of(line, {"polynomial:1"});
  const YieldFit fit = fit_yields(mixture, sample);
  BOOST_TEST(fit.is_sound());
  BOOST_TEST(near(fit.minimum.point[0], 40, 1e-3));
  BOOST_TEST(near(fit.minimum.point[1], -1, 1e-2));
  BOOST_TEST(fit.minimum.point[1] > -1);
}

BOOST_AUTO_TEST_CASE(a_free_end_point_has_an_error_only_in_bins) {
  // The quantiles of an ARGUS function with no slope that ends at 1.9.
  Sample sample{"events", line};
  for (int i = 0; i < 500; ++i)
    add(sample, 1.9 * std::sqrt(1 - std::pow((i + 0.5) / 500, 2.0 / 3)));
  Mixture mixture = mixture_of(line, {"argus"});
  YieldOptions options{.starts = {{"endpoint", 1.95}}, .start_count = 1};
  const YieldFit events = fit_yields(mixture, sample, options);
  BOOST_TEST(near(events.minimum.point[2], 1.9, 5e-3));
  BOOST_TEST((events.error(0) && !events.error(2)));
  options.bins = 20;
  BOOST_TEST(fit_yields(mixture, sample, options).error(2).has_value());
}

// By hand: a flat shape expects 10 in each of four bins, and 4 in each of ten.
BOOST_AUTO_TEST_CASE(chi2_merges_bins_until_they_expect_five_events) {
  Sample sample{"events", line};
  for (const auto& [x, count] : {std::pair{1.1, 14}, {1.3, 6}, {1.65, 20}}) {
    for (int i = 0; i < count; ++i) add(sample, x);
  }
  Mixture mixture = mixture_of(line, {"polynomial:0"});
  const YieldFit fit = fit_yields(mixture, sample);
  BOOST_TEST(near(goodness_of(mixture, sample, fit, 4).chi2, (16 + 16 + 100 + 100) / 10.0, 1e-6));
  const Goodness merged = goodness_of(mixture, sample, fit, 10);
  BOOST_TEST(near(merged.chi2, (36 + 4 + 64 + 144 + 64) / 8.0, 1e-6));
  BOOST_TEST(merged.ndf == 4);
  const Projection shown = project(mixture, sample, fit, 0, 4);
  BOOST_TEST(near(shown.pulls[3], -std::sqrt(20), 1e-6));
  BOOST_TEST(near(shown.curves[0][7], 10, 1e-6));
}

// The truth is what was simulated. Of 150 pulls, the mean scatters by 0.08 and the width by 0.06.
BOOST_AUTO_TEST_CASE(pulls_of_the_yield_are_standard_normal) {
  constexpr int toys = 150;
  enum class Manner : std::uint8_t { unbinned, binned, weighted };
  for (const Manner manner : {Manner::unbinned, Manner::binned, Manner::weighted}) {
    std::mt19937_64 random(7);
    Mixture mixture = mixture_of(line, {"gaussian", "exponential"});
    YieldOptions options{.start_count = 1};
    if (manner == Manner::binned) options.bins = 40;
    // With weights, only one event in four is seen near the peak.
    const auto observe = [&](Sample& sample, double x) {
      const double weight = manner == Manner::weighted && std::abs(x - 1.6) < 0.1 ? 4 : 1;
      if (std::bernoulli_distribution(1 / weight)(random)) add(sample, x, weight);
    };
    double sum = 0;
    double squares = 0;
    for (int toy = 0; toy < toys; ++toy) {
      Sample sample{"toy", line};
      for (int i = std::poisson_distribution(400)(random); i > 0; --i) {
        observe(sample, std::normal_distribution(1.6, 0.04)(random));
      }
      for (int i = std::poisson_distribution(1000)(random); i > 0; --i) {
        observe(sample, 1 + std::exponential_distribution(2.0)(random));
      }
      const YieldFit fit = fit_yields(mixture, sample, options);
      BOOST_TEST_REQUIRE(fit.is_sound());
      const double pull = (fit.minimum.point[0] - 400) / fit.minimum.error(0).value_or(0);
      sum += pull;
      squares += pull * pull;
    }
    const double mean = sum / toys;
    const double width = std::sqrt(squares / toys - mean * mean);
    BOOST_TEST_MESSAGE("pulls: mean " << mean << ", width " << width);
    BOOST_TEST(std::abs(mean) < 0.27);
    BOOST_TEST(std::abs(width - 1) < 0.19);
  }
}

// The truth is what was simulated.
BOOST_AUTO_TEST_CASE(a_small_narrow_peak_is_found_anywhere_on_a_steep_background) {
  std::mt19937_64 random(8);
  for (const double mean : {1.03, 1.4, 1.97}) {
    Sample sample{"toy", line};
    for (int i = 0; i < 200; ++i) add(sample, std::normal_distribution(mean, 0.002)(random));
    for (int i = 0; i < 10000; ++i) add(sample, 1 + std::exponential_distribution(4.0)(random));
    Mixture mixture = mixture_of(line, {"gaussian", "exponential"});
    const Minimum found = fit_yields(mixture, sample).minimum;
    BOOST_TEST(std::abs(found.point[0] - 200) < 4 * found.error(0).value_or(0));
    BOOST_TEST(std::abs(found.point[2] - mean) < 0.002);
  }
}

// By counting: four bins cannot fix five parameters. The flat direction is not straight.
BOOST_AUTO_TEST_CASE(more_parameters_than_bins_leave_a_flat_direction) {
  std::mt19937_64 random(9);
  for (int toy = 0; toy < 20; ++toy) {
    Sample sample{"toy", line};
    for (int i = 0; i < 1000; ++i) add(sample, std::normal_distribution(1.48, 0.1)(random));
    for (int i = 0; i < 5000; ++i) add(sample, 1 + std::exponential_distribution(0.5)(random));
    Mixture mixture = mixture_of(line, {"gaussian", "exponential"});
    BOOST_TEST(fit_yields(mixture, sample, {.bins = 4}).minimum.has(Trouble::flat));
  }
}

}  // namespace
}  // namespace recharm::tagging
