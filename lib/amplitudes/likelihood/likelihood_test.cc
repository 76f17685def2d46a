#include "lib/amplitudes/likelihood/likelihood.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/likelihood/fit.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/model/values.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm {
namespace {

using namespace testing;

Minimum fitted(const std::vector<Sample>& samples) {
  Likelihood likelihood(samples, few_points);
  return with_corrected_errors(likelihood, minimise(likelihood, likelihood.unknowns()));
}

Events with_weights(Events events, double weight) {
  events.weights.assign(events.size(), weight);
  return events;
}

// The largest distance from the values of the model, in errors.
double largest_pull(const Minimum& minimum, const Model& truth) {
  const Vector values = starts_of(FreeParameters({{truth}}).unknowns);
  double largest = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    largest =
        std::max(largest, std::abs(minimum.point[i] - values[i]) / minimum.error(i).value_or(1e-9));
  }
  return largest;
}

void check_same(const Minimum& a, const Minimum& b, bool with_errors) {
  for (std::size_t i = 0; i < a.point.size(); ++i) {
    BOOST_TEST(near(a.point[i], b.point[i], 1e-6));
    if (with_errors) BOOST_TEST(near(a.error(i).value_or(0), b.error(i).value_or(1), 1e-5));
  }
}

// The expected value is the formula of Sample, summed directly from the model's intensity.
BOOST_AUTO_TEST_CASE(it_is_the_formula_that_it_states) {
  const Model model = dalitz_model();
  Events data = events_of(model, 300);
  Events accepted = flat_events(model, 5000);
  data.backgrounds = slope_of(data);
  accepted.backgrounds = accepted.weights = slope_of(accepted);
  const Cut veto{"m12", {0.85, 0.9}};
  Likelihood likelihood({{.model = model,
                          .data = shared(data),
                          .accepted = shared(accepted),
                          .purity = 0.8,
                          .vetoes = {veto}}});

  const auto is_kept = [&](const Events& events, std::size_t i) {
    return !veto.range.contains(
        std::sqrt(mass_squared(events.momentum(i, 0) + events.momentum(i, 1))));
  };
  const ModelValues at_accepted(model, accepted);
  double weight = 0;
  double signal = 0;
  double background = 0;
  for (std::size_t i = 0; i < accepted.size(); ++i) {
    if (!is_kept(accepted, i)) continue;
    weight += accepted.weights[i];
    signal += accepted.weights[i] * at_accepted.intensity()[i];
    background += accepted.weights[i] * accepted.backgrounds[i];
  }
  const ModelValues at_data(model, data);
  double expected = 0;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (is_kept(data, i))
      expected -= std::log(weight * (0.8 * at_data.intensity()[i] / signal +
                                     0.2 * data.backgrounds[i] / background));
  }
  Vector gradient(4);
  BOOST_TEST(near(likelihood.value(starts_of(likelihood.unknowns()), gradient), expected, 1e-11));
  BOOST_TEST(likelihood.part(0).events().data_size < 300U);
}

BOOST_AUTO_TEST_CASE(the_gradient_is_that_of_finite_differences) {
  const Model model = dalitz_model(R"(  f0:
    chain: D0{K(0)*(1430)bar-{K-,pi0},pi+}
    magnitude: 0.3
particles:
  K(0)*(1430)bar-: {lineshape: flatte, channels: {K- pi0: 0.3, K- eta'(958)0: 0.4}}
fit:
  free: ['*']
  constraints: {rho(770)+.width: 150 +- 5 MeV}
  shared: {rho(770)+.radius: K*(892)bar0.radius}
)");
  Events data = events_of(model, 200);
  data.weights = slope_of(data);
  data.weights[3] = -0.5;
  Likelihood likelihood({{.model = model, .data = shared(data), .purity = 0.9},
                         {model, shared(events_of(model, 100, 2))}},
                        {4096});
  const Vector point = starts_of(likelihood.unknowns());
  Vector gradient(point.size());
  likelihood.value(point, gradient);
  const Matrix information = likelihood.information(point);
  BOOST_TEST(point.size() == 17U);
  for (std::size_t i = 0; i < point.size(); ++i) {
    BOOST_TEST(std::abs(numerical_slope(likelihood, point, i, 1e-6) - gradient[i]) <
                   1e-5 * std::sqrt(information[i][i]),
               likelihood.unknowns()[i].name);
  }
}

// In each, the truth is the model that made the events. Without the correction the fit misses it.
BOOST_AUTO_TEST_CASE(an_efficiency_is_corrected_by_accepted_or_weighted_events) {
  const Model model = dalitz_model();
  const SharedEvents data = shared(thinned(events_of(model, 20'000)));
  Events flat = flat_events(model, 200'000);
  BOOST_TEST(largest_pull(fitted({{model, data}}), model) > 8);
  BOOST_TEST(largest_pull(fitted({{model, data, shared(thinned(flat))}}), model) < 3.5);
  flat.weights = slope_of(flat);
  BOOST_TEST(largest_pull(fitted({{model, data, shared(flat)}}), model) < 3.5);
}

BOOST_AUTO_TEST_CASE(a_background_is_described_or_subtracted) {
  const Model model = dalitz_model();
  const Events noise = thinned(flat_events(model, 6000, 2));
  Events data = joined(events_of(model, 6000), noise);
  const double purity = 6000.0 / static_cast<double>(data.size());
  BOOST_TEST(largest_pull(fitted({{model, shared(data)}}), model) > 8);

  const Events sideband = thinned(flat_events(model, 24'000, 3));
  const Minimum subtracted = fitted(
      {{.model = model, .data = shared(data), .background = shared(sideband), .purity = purity}});
  BOOST_TEST(largest_pull(subtracted, model) < 3.5);
  const double weight = static_cast<double>(noise.size()) / static_cast<double>(sideband.size());
  check_same(
      subtracted,
      fitted({{model, shared(joined(with_weights(data, 1), with_weights(sideband, -weight)))}}),
      false);
  check_same(subtracted,
             fitted({{.model = model,
                      .data = shared(data),
                      .background = shared(with_weights(sideband, weight))}}),
             false);

  Events accepted = flat_events(model, 200'000, 4);
  accepted.backgrounds = slope_of(accepted);
  data.backgrounds = slope_of(data);
  BOOST_TEST(largest_pull(fitted({{.model = model,
                                   .data = shared(data),
                                   .accepted = shared(accepted),
                                   .purity = purity}}),
                          model) < 3.5);
}

// Without a floor under the density, many of these fits would fall into a hole. The expected width
// of a pull is 1, which 200 samples of four parameters measure to 3 %.
BOOST_AUTO_TEST_CASE(subtraction_has_honest_errors) {
  const Model model = dalitz_model();
  const Vector truth = starts_of(FreeParameters({{model}}).unknowns);
  std::mt19937 random(1);
  for (const bool is_tied : {false, true}) {
    Vector mean(truth.size());
    double corrected = 0;
    double plain = 0;
    constexpr int samples = 200;
    for (int seed = 0; seed < samples; ++seed) {
      const auto about = [&](double count) {
        return std::poisson_distribution<std::uint64_t>(count)(random);
      };
      Likelihood likelihood(
          {{.model = model,
            .data = shared(
                joined(events_of(model, about(2000), seed), flat_events(model, about(1000), seed))),
            .background = shared(with_weights(flat_events(model, about(250), 1000 + seed), 4)),
            .purity = is_tied ? 2.0 / 3 : 1}},
          few_points);
      const Minimum minimum = minimise(likelihood, likelihood.unknowns());
      BOOST_TEST(minimum.problems.empty());
      const Matrix covariance = with_corrected_errors(likelihood, minimum).covariance;
      for (std::size_t i = 0; i < truth.size(); ++i) {
        const double miss = minimum.point[i] - truth[i];
        mean[i] += miss / std::sqrt(covariance[i][i]) / samples;
        corrected += miss * miss / covariance[i][i] / samples / 4;
        plain += miss * miss / (minimum.covariance[i][i] * likelihood.part(0).events().scale) /
                 samples / 4;
      }
    }
    BOOST_TEST(near(std::sqrt(corrected), 1, 0.1));
    BOOST_TEST(std::sqrt(plain) > 1.2);
    for (const double pull : mean) BOOST_TEST(std::abs(pull) < 0.25);
  }
}

// Faults that users of other fitters have met.
BOOST_AUTO_TEST_CASE(an_event_with_both_signs_changes_nothing) {
  const Model model = dalitz_model();
  const Events data = with_weights(events_of(model, 1000), 1);
  const Events extra = events_of(model, 1, 2);
  check_same(
      fitted({{model, shared(data)}}),
      fitted(
          {{model, shared(joined(joined(data, with_weights(extra, 1)), with_weights(extra, -1)))}}),
      true);
}

BOOST_AUTO_TEST_CASE(the_scale_of_the_weights_changes_nothing) {
  const Model model = dalitz_model();
  Events data = events_of(model, 1000);
  const Minimum unweighted = fitted({{model, shared(data)}});
  check_same(unweighted, fitted({{model, shared(with_weights(data, 1))}}), true);
  check_same(unweighted, fitted({{model, shared(with_weights(data, 10))}}), true);
  data.weights = slope_of(data);
  const Minimum weighted = fitted({{model, shared(data)}});
  for (double& weight : data.weights) weight *= 10;
  check_same(weighted, fitted({{model, shared(data)}}), true);
}

BOOST_AUTO_TEST_CASE(an_absent_or_a_doubled_amplitude_has_no_ordinary_errors) {
  const SharedEvents data = shared(events_of(dalitz_model(), 2000));
  const Minimum absent =
      fitted({{dalitz_model("  ghost: {chain: 'D0{K*(892)bar-{K-,pi0},pi+}'}"), data}});
  BOOST_TEST_REQUIRE(absent.problems.size() == 1U);
  BOOST_TEST(contains(absent.problems[0].message, "do not determine ghost.phase"));
  BOOST_TEST((!absent.error(4) && !absent.error(5) && absent.error(0)));

  for (const std::string bounds : {"'0:'", "'0:10'"}) {
    BOOST_TEST(fitted({{dalitz_model("  ghost: {chain: 'D0{K*(892)bar-{K-,pi0},pi+}'}\nfit: "
                                     "{bounds: {ghost.magnitude: " +
                                     bounds + "}}"),
                        data}})
                   .error(5)
                   .has_value() == false);
  }

  const Minimum doubled =
      fitted({{dalitz_model("  twin: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}'}"), data}});
  BOOST_TEST_REQUIRE(doubled.problems.size() == 1U);
  BOOST_TEST(contains(doubled.problems[0].message,
                      "do not determine kstar.magnitude, kstar.phase, twin.magnitude, twin.phase"));
  BOOST_TEST(near(doubled.error(2).value_or(0),
                  fitted({{dalitz_model(), data}}).error(2).value_or(1), 1e-4));
}

// Two halves fitted together are the whole, and a constraint combines as a weighted mean does.
BOOST_AUTO_TEST_CASE(samples_and_constraints_add_their_information) {
  const Model model = dalitz_model("fit: {free: [K*(892)0.mass]}");
  const Events first = events_of(model, 1500);
  const Events second = events_of(model, 1500, 2);
  const SharedEvents both = shared(joined(first, second));
  const Minimum whole = fitted({{model, both}});
  check_same(whole, fitted({{model, shared(first)}, {model, shared(second)}}), true);
  BOOST_TEST(FreeParameters({{model}}).unknowns.at(4).name == "K*(892)0.mass");

  Model constrained = model;
  const double error = whole.error(4).value_or(0);
  constrained.parameters["K*(892)0.mass"].constraint = {whole.point[4] + error, error};
  const Minimum combined = fitted({{constrained, both}});
  BOOST_TEST(near(combined.point[4] - whole.point[4], error / 2, 0.02));
  BOOST_TEST(near(combined.error(4).value_or(0), error / std::sqrt(2), 0.02));
}

BOOST_AUTO_TEST_CASE(bad_samples_are_refused) {
  const Model model = dalitz_model();
  const auto is_refused = [](const std::vector<Sample>& samples, std::string_view cause) {
    return throws<InputError>([&] { const Likelihood likelihood(samples, few_points); }, cause);
  };
  Events events = events_of(model, 10);
  events.lines.resize(10);
  std::iota(events.lines.begin(), events.lines.end(), 2);
  const SharedEvents data = shared(events, "data.csv");
  BOOST_TEST(is_refused({{.model = model, .data = data, .vetoes = {{"m12", unbounded}}}},
                        "no event is left"));
  BOOST_TEST(is_refused({{model, shared(with_weights(events, -1), "data.csv")}},
                        "data.csv: the weights add up to -10"));
  BOOST_TEST(is_refused({{model, data, shared(with_weights(events, -1), "mc.csv")}},
                        "mc.csv:2: an accepted"));
  BOOST_TEST(is_refused({{.model = model}}, "each needs data"));
  BOOST_TEST(is_refused({}, "at least one sample"));
  BOOST_TEST(is_refused({{.model = model, .data = data, .background = data}}, "give the purity"));
  BOOST_TEST(is_refused({{model, data}, {dalitz_model("fit: {fixed: [flat.phase]}"), data}},
                        "flat.phase is free in one model and fixed"));
  BOOST_TEST(is_refused({{dalitz_model("fit: {shared: {flat.phase: kstar.magnitude}}"), data}},
                        "different units"));

  BOOST_TEST(
      throws<InputError>([&] { Likelihood({{model, data}}, few_points).set_constraints({}); },
                         "one element for each unknown"));

  Events broken = events;
  broken.momenta[0][4] = NAN;
  BOOST_TEST(
      is_refused({{model, shared(broken, "data.csv")}}, "data.csv:6: the density is not finite"));
  BOOST_TEST(
      is_refused({{model, data, shared(broken, "mc.csv")}}, "mc.csv:6: the model is not finite"));
  events.backgrounds = slope_of(events);
  BOOST_TEST(
      is_refused({{.model = model, .data = shared(events), .purity = 0.5}}, "needed in both"));
}

}  // namespace
}  // namespace recharm
