// Samples are simulated again and again, so the truth is what was simulated. The limits on a mean, a
// width or a share are about three of its standard errors.
#include <algorithm>
#include <functional>
#include <random>

#include "lib/testing/checks.h"
#include "lib/yields/fit/yields.h"

namespace recharm::yields {
namespace {

using Draw = std::function<double()>;
using Kind = ParameterRule::Kind;

struct Toys {
  std::mt19937_64 random{3};
  const Draw flat = [this] { return std::uniform_real_distribution(0.0, 1.0)(random); };
  const Draw falling = [this] { return std::exponential_distribution(2.0)(random); };
  YieldOptions options{
      .column = {"x"}, .range = {{0, 1}}, .signal = "gaussian", .background = {"exponential"}};

  Draw peak(double mean, double sigma) {
    return [=, this] { return std::normal_distribution(mean, sigma)(random); };
  }
  // An event of weight 0 is lost.
  void simulate(const std::vector<std::pair<double, Draw>>& parts,
                const std::function<double(double)>& weight = nullptr) {
    ColumnsByName columns;
    for (const auto& [mean, draw] : parts) {
      for (int i = std::poisson_distribution(mean)(random); i > 0; --i) {
        const double x = draw();
        const double w = weight ? weight(x) : 1;
        if (w == 0) continue;
        columns["x"].push_back(x);
        columns["weight"].push_back(w);
      }
    }
    options.data = columns;
  }
  // An efficiency of a quarter in a part of the range, which the weights make up for.
  std::function<double(double)> step() {
    return [this](double x) {
      if (std::abs(x - 0.6) > 0.1) return 1;
      return flat() < 0.25 ? 4 : 0;
    };
  }
};

ColumnsByName drawn(std::size_t events, const Draw& draw) {
  Vector x(events);
  std::ranges::generate(x, draw);
  return {{"x", x}};
}

double pull_of(const FittedNumber& fitted, double truth) {
  return (fitted.value - truth) / fitted.error.value_or(0);
}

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

BOOST_FIXTURE_TEST_CASE(pulls_of_the_yield_are_standard_normal, Toys) {
  options.starts = 1;
  for (const auto& [bins, weight] : {std::pair{std::optional<std::size_t>(), decltype(step())()},
                                     {40, nullptr},
                                     {std::nullopt, step()}}) {
    options.bins = bins;
    Vector pulls;
    for (int toy = 0; toy < 150; ++toy) {
      simulate({{400, peak(0.6, 0.04)}, {1000, falling}}, weight);
      pulls.push_back(pull_of(fit_yields(options).parameter("signal"), 400));
    }
    check_pulls(pulls);
  }
}

BOOST_FIXTURE_TEST_CASE(templates_as_small_as_the_data_leave_pulls_and_p_values_right, Toys) {
  options.signal = "template:peak";
  options.background = {"template:falling"};
  options.bins = 50;
  options.window = {{0, 0.5}};
  Vector pulls;
  Vector window_pulls;
  Vector p_values;
  for (int toy = 0; toy < 450; ++toy) {
    options.tables = {{"peak", drawn(1000, peak(0.5, 0.1))}, {"falling", drawn(2000, falling)}};
    simulate({{1000, peak(0.5, 0.1)}, {2000, falling}});
    const YieldResult result = fit_yields(options);
    pulls.push_back(pull_of(result.parameter("signal"), 1000));
    window_pulls.push_back(pull_of(result.window_yields.at(0), 500));
    p_values.push_back(result.goodness.p_value.value_or(0));
  }
  check_pulls(pulls);
  check_pulls(window_pulls);
  check_uniform(p_values);
}

// The expected responses come from moving one event's weight, and fitting again.
BOOST_FIXTURE_TEST_CASE(the_error_of_a_smeared_template_is_that_of_its_events, Toys) {
  simulate({{600, peak(0.52, 0.08)}, {300, flat}});
  options.signal = "smeared:five";
  options.background = {"polynomial:0"};
  options.starts = 1;
  const auto fit_with = [&](std::size_t moved, double weight) {
    ColumnsByName five{{"x", {0.44, 0.47, 0.5, 0.55, 0.57}}, {"weight", Vector(5, 1)}};
    five["weight"][moved] = weight;
    options.tables["five"] = five;
    const YieldFit fit = fit_yields(options).fit;
    BOOST_TEST_REQUIRE(fit.templates.has_value());
    return std::pair(fit.minimum.point, fit.templates.value_or(TemplateErrors()));
  };
  const Matrix covariance = fit_with(0, 1).second.covariance();
  Vector variances(covariance.size());
  for (std::size_t event = 0; event < 5; ++event) {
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
      [&](double) { return std::lognormal_distribution(0.0, 1.0)(random); }, step(),
      [&](double) { return flat() < 0.2 ? -0.5 : 1; }};
  options.background = {"polynomial:0"};
  options.bins = 50;
  options.starts = 1;
  for (const auto& weighting : weightings) {
    Vector p_values;
    for (int toy = 0; toy < 200; ++toy) {
      simulate({{1000, peak(0.5, 0.05)}, {500, flat}}, weighting);
      p_values.push_back(fit_yields(options).goodness.p_value.value_or(0));
    }
    check_uniform(p_values);
  }
}

BOOST_FIXTURE_TEST_CASE(an_absent_signal_is_negative_half_of_the_time, Toys) {
  options.background = {"polynomial:0"};
  options.rules = {{Kind::fixed, "mean", "0.5"}, {Kind::fixed, "sigma", "0.03"}};
  for (const double events : {400.0, 15.0}) {
    int negative = 0;
    int covered = 0;
    for (int toy = 0; toy < 100; ++toy) {
      simulate({{events, flat}});
      const YieldFit fit = fit_yields(options).fit;
      // Flat data are no misfit, and the density is not negative under the peak, whose height is 13.298.
      BOOST_TEST_REQUIRE(fit.is_sound());
      BOOST_TEST(13.298 * fit.minimum.point[0] + fit.minimum.point[1] > -1e-2 * events);
      BOOST_TEST(fit.minimum.error(0).has_value());
      negative += fit.minimum.point[0] < 0 ? 1 : 0;
      const ProfileInterval& interval = fit.profiles.at(0);
      covered += interval.low.value_or(-HUGE_VAL) < 0 && interval.high.value_or(0) > 0 ? 1 : 0;
    }
    BOOST_TEST(std::abs(negative - 50) < 20);
    // Of two events under the peak, the interval cannot cover as a Gaussian one does.
    if (events > 100) BOOST_TEST(std::abs(covered - 68) < 14);
  }
}

// The best minimum is the lowest that any start reaches.
BOOST_FIXTURE_TEST_CASE(random_starts_end_at_the_best_minimum_and_a_worse_one_is_named, Toys) {
  simulate({{500, peak(0.3, 0.02)}, {200, peak(0.7, 0.03)}, {2000, falling}});
  options.bins = 100;
  const double best = fit_yields(options).fit.minimum.value;
  int lost = 0;
  for (int toy = 0; toy < 30; ++toy) {
    options.rules = {{Kind::free, "mean", std::to_string(flat())},
                     {Kind::free, "sigma", std::to_string(0.01 + 0.1 * flat())}};
    options.starts.reset();
    const YieldResult result = fit_yields(options);
    BOOST_TEST(std::abs(result.fit.minimum.value - best) < 1e-3);
    options.starts = 1;
    const double alone = fit_yields(options).fit.minimum.value;
    BOOST_TEST(alone > best - 1e-3);
    BOOST_TEST(result.warnings.back().starts_with("the given start was not") ==
               (alone > best + 0.01));
    lost += alone > best + 1 ? 1 : 0;
  }
  BOOST_TEST(lost > 5);
}

BOOST_FIXTURE_TEST_CASE(a_small_narrow_peak_is_found_anywhere_on_a_steep_background, Toys) {
  for (const double mean : {0.03, 0.4, 0.97}) {
    simulate({{200, peak(mean, 0.002)}, {10000, [&] { return falling() / 2; }}});
    const YieldResult result = fit_yields(options);
    BOOST_TEST(std::abs(pull_of(result.parameter("signal"), 200)) < 4);
    BOOST_TEST(std::abs(result.parameter("mean").value - mean) < 0.002);
  }
}

// By counting: four bins cannot fix five parameters. The flat direction is not straight.
BOOST_FIXTURE_TEST_CASE(more_parameters_than_bins_leave_a_flat_direction, Toys) {
  options.bins = 4;
  for (int toy = 0; toy < 20; ++toy) {
    simulate({{1000, peak(0.48, 0.1)}, {5000, [&] { return 4 * falling(); }}});
    BOOST_TEST(fit_yields(options).fit.minimum.has(Trouble::flat));
  }
}

}  // namespace
}  // namespace recharm::yields
