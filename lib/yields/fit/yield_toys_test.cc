// Samples are simulated again and again, so the truth is what was simulated. The limits on a mean, a
// width or a share are about three of its standard errors.
#include <algorithm>
#include <functional>
#include <random>

#include <fmt/core.h>

#include "lib/testing/checks.h"
#include "lib/testing/scratch.h"
#include "lib/yields/fit/goodness.h"
#include "lib/yields/fit/yield_summary.h"
#include "lib/yields/shapes/mixture_reader.h"

namespace recharm::tagging {
namespace {

using Draw = std::function<double()>;

const Axes unit_line{Axis{"x", {0, 1}}, Axis{}};

Mixture mixture_of(const std::vector<std::string>& shapes) {
  MixtureReader reader(unit_line, 50);
  reader.add_signal(shapes.at(0));
  for (std::size_t i = 1; i < shapes.size(); ++i) reader.add_background(shapes[i]);
  return std::move(reader).finish();
}

struct Toys {
  std::mt19937_64 random{3};
  const Draw flat = [this] { return std::uniform_real_distribution(0.0, 1.0)(random); };
  const Draw falling = [this] { return std::exponential_distribution(2.0)(random); };

  Draw peak(double mean, double sigma) {
    return [=, this] { return std::normal_distribution(mean, sigma)(random); };
  }
  // An event of weight 0 is lost.
  Sample sample_of(const std::vector<std::pair<double, Draw>>& parts,
                   const std::function<double(double)>& weight = nullptr) {
    Sample sample{"toy", unit_line, {}, weight != nullptr};
    for (const auto& [mean, draw] : parts) {
      for (int i = std::poisson_distribution(mean)(random); i > 0; --i) {
        const double x = draw();
        const double w = weight ? weight(x) : 1;
        if (x < 0 || x > 1 || w == 0) continue;
        sample.entries.push_back({{Interval{x, x}, unit_line[1].range}, Weights::of_one(w)});
      }
    }
    return sample;
  }
  static std::string file_of(const std::string& name, int events, const Draw& draw) {
    std::string text = "x\n";
    for (int i = 0; i < events; ++i) text += fmt::format("{:.6f}\n", draw());
    return testing::scratch_file(name, text);
  }
};

void check_pulls(const Vector& pulls) {
  const auto count = static_cast<double>(pulls.size());
  double mean = 0;
  double squares = 0;
  for (const double pull : pulls) mean += pull / count;
  for (const double pull : pulls) squares += std::pow(pull - mean, 2) / count;
  BOOST_TEST_MESSAGE("pulls: mean " << mean << ", width " << std::sqrt(squares));
  BOOST_TEST(std::abs(mean) < 3 / std::sqrt(count));
  BOOST_TEST(std::abs(std::sqrt(squares) - 1) < 3 / std::sqrt(2 * count));
}

// Kolmogorov's distance exceeds 1.95 over the root of their number once in a thousand.
void check_uniform(Vector p_values) {
  std::ranges::sort(p_values);
  const auto count = static_cast<double>(p_values.size());
  double distance = 0;
  for (std::size_t i = 0; i < p_values.size(); ++i)
    distance = std::max(distance, std::abs(p_values[i] - (static_cast<double>(i) + 0.5) / count));
  const auto rejected =
      static_cast<double>(std::ranges::lower_bound(p_values, 0.05) - p_values.begin());
  BOOST_TEST_MESSAGE("p < 0.05 in " << rejected << " of " << count << "; distance " << distance);
  BOOST_TEST(distance < 1.95 / std::sqrt(count));
  BOOST_TEST(std::abs(rejected - 0.05 * count) < 3 * std::sqrt(0.05 * count));
}

BOOST_FIXTURE_TEST_CASE(templates_as_small_as_the_data_leave_pulls_and_p_values_right, Toys) {
  Vector pulls;
  Vector window_pulls;
  Vector p_values;
  for (int toy = 0; toy < 450; ++toy) {
    Mixture mixture = mixture_of({"template:" + file_of("signal.csv", 1000, peak(0.5, 0.1)),
                                  "template:" + file_of("falling.csv", 2000, falling)});
    const Sample sample = sample_of({{1000, peak(0.5, 0.1)}, {2000, falling}});
    const YieldFit fit = fit_yields(mixture, sample, {.bins = 50});
    pulls.push_back((fit.minimum.point[0] - 1000) / fit.minimum.error(0).value_or(0));
    const WindowYield half = yields_in(mixture, fit, {Interval{0, 0.5}, Interval{0, 1}}).at(0);
    window_pulls.push_back((half.value - 500) / half.error.value_or(0));
    p_values.push_back(goodness_of(mixture, sample, fit, 50).p_value.value_or(0));
  }
  check_pulls(pulls);
  check_pulls(window_pulls);
  check_uniform(p_values);
}

// The expected responses come from moving one event's weight, and fitting again.
BOOST_FIXTURE_TEST_CASE(the_error_of_a_smeared_template_is_that_of_its_events, Toys) {
  const Sample sample = sample_of({{600, peak(0.52, 0.08)}, {300, flat}});
  const Vector places{0.44, 0.47, 0.5, 0.55, 0.57};
  const auto fit_with = [&](std::size_t moved, double weight) {
    std::string text = "x,weight\n";
    for (std::size_t i = 0; i < places.size(); ++i)
      text += fmt::format("{},{}\n", places[i], i == moved ? weight : 1);
    Mixture mixture =
        mixture_of({"smeared:" + testing::scratch_file("five.csv", text), "polynomial:0"});
    const YieldFit fit = fit_yields(mixture, sample, {.start_count = 1});
    BOOST_TEST_REQUIRE(fit.templates.has_value());
    return std::pair(fit.minimum.point, fit.templates.value_or(TemplateErrors()));
  };
  const Matrix covariance = fit_with(0, 1).second.covariance();
  Vector variances(covariance.size());
  for (std::size_t event = 0; event < places.size(); ++event) {
    const auto [up, up_errors] = fit_with(event, 1.02);
    const auto [down, down_errors] = fit_with(event, 0.98);
    for (std::size_t i = 0; i < up.size(); ++i) {
      const double change = up[i] - up_errors.corrections[i] - down[i] + down_errors.corrections[i];
      variances[i] += std::pow(change / 0.04, 2);
    }
  }
  for (std::size_t i = 0; i < variances.size(); ++i)
    BOOST_TEST(testing::near(covariance[i][i], variances[i], 0.01));
}

BOOST_FIXTURE_TEST_CASE(p_values_are_uniform_with_uneven_weights, Toys) {
  const std::vector<std::function<double(double)>> weightings{
      [&](double) { return flat() < 0.1 ? 10 : 1; },
      [&](double) { return std::lognormal_distribution(0.0, 1.0)(random); },
      // An efficiency of a quarter in a part of the range, which the weights make up for.
      [&](double x) { return std::abs(x - 0.6) > 0.1 ? 1
                             : flat() < 0.25         ? 4
                                                     : 0; },
      [&](double) { return flat() < 0.2 ? -0.5 : 1; }};
  Mixture mixture = mixture_of({"gaussian", "polynomial:0"});
  for (const auto& weighting : weightings) {
    Vector p_values;
    for (int toy = 0; toy < 200; ++toy) {
      const Sample sample = sample_of({{1000, peak(0.5, 0.05)}, {500, flat}}, weighting);
      const YieldFit fit = fit_yields(mixture, sample, {.bins = 50, .start_count = 1});
      p_values.push_back(goodness_of(mixture, sample, fit, 50).p_value.value_or(0));
    }
    check_uniform(p_values);
  }
}

BOOST_FIXTURE_TEST_CASE(an_absent_signal_is_negative_half_of_the_time, Toys) {
  Mixture mixture = mixture_of({"gaussian", "polynomial:0"});
  const YieldOptions options{.fixed = {{"mean", 0.5}, {"sigma", 0.03}}};
  for (const double events : {400.0, 15.0}) {
    int negative = 0;
    int covered = 0;
    for (int toy = 0; toy < 100; ++toy) {
      const Sample sample = sample_of({{events, flat}});
      const YieldFit fit = fit_yields(mixture, sample, options);
      BOOST_TEST_REQUIRE(fit.is_sound());
      BOOST_TEST(fit.minimum.error(0).has_value());
      negative += fit.minimum.point[0] < 0 ? 1 : 0;
      const ProfileInterval& interval = fit.profiles.at(0);
      covered += interval.low.value_or(-HUGE_VAL) < 0 && interval.high.value_or(0) > 0 ? 1 : 0;
      // Flat data are no misfit, and the density is not negative under the peak.
      BOOST_TEST(misfits_of(mixture, sample, fit, goodness_of(mixture, sample, fit, 50)).empty());
      BOOST_TEST(mixture.expected({Interval{0.5, 0.5}, Interval{0, 1}}) > -1e-2 * events);
    }
    BOOST_TEST(std::abs(negative - 50) < 20);
    // Of two events under the peak, the interval cannot cover as a Gaussian one does.
    if (events > 100) BOOST_TEST(std::abs(covered - 68) < 14);
  }
}

// The best minimum is the lowest that any start reaches.
BOOST_FIXTURE_TEST_CASE(random_starts_end_at_the_best_minimum, Toys) {
  const Sample sample =
      sample_of({{500, peak(0.3, 0.02)}, {200, peak(0.7, 0.03)}, {2000, falling}});
  Mixture mixture = mixture_of({"gaussian", "exponential"});
  const double best = fit_yields(mixture, sample, {.bins = 100}).minimum.value;
  int lost = 0;
  for (int toy = 0; toy < 30; ++toy) {
    YieldOptions options{.bins = 100, .starts = {{"mean", flat()}, {"sigma", 0.01 + 0.1 * flat()}}};
    const YieldFit fit = fit_yields(mixture, sample, options);
    BOOST_TEST(std::abs(fit.minimum.value - best) < 1e-3);
    options.start_count = 1;
    const double alone = fit_yields(mixture, sample, options).minimum.value;
    BOOST_TEST(alone > best - 1e-3);
    BOOST_TEST(fit.given_start_above.has_value() == (alone > best + 0.01));
    lost += alone > best + 1 ? 1 : 0;
  }
  BOOST_TEST(lost > 5);
}

}  // namespace
}  // namespace recharm::tagging
