#include "lib/likelihood/likelihood.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <sstream>

#include "lib/kinematics/event_rows.h"
#include "lib/likelihood/fit.h"
#include "lib/likelihood/probe.h"
#include "lib/model/fractions.h"
#include "lib/model/values.h"
#include "lib/model_file/writer.h"
#include "lib/numerics/parallel.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm {
namespace {

using namespace testing;

Minimum fitted(const std::vector<Sample>& samples) {
  Likelihood likelihood(samples, few_points);
  return with_corrected_errors(likelihood, minimise(likelihood, likelihood.free().unknowns));
}

Events with_weights(Events events, double weight) {
  events.weights.assign(events.size(), weight);
  return events;
}

// An efficiency or a background that rises with the energy of the kaon.
std::vector<double> slope_of(const Events& events) {
  std::vector<double> values(events.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = std::pow(events.momentum(i, 0).e, 6);
  return values;
}

// Keeps each event with a probability that follows that slope. The lots are a Weyl sequence.
Events thinned(const Events& events) {
  const std::vector<double> slope = slope_of(events);
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; i < slope.size(); ++i) {
    if (std::fmod(0.6180339887 * static_cast<double>(i), 1) < slope[i]) rows.push_back(i);
  }
  return rows_of(events, rows);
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
  BOOST_TEST(
      near(likelihood.value(starts_of(likelihood.free().unknowns), gradient), expected, 1e-11));
  BOOST_TEST(likelihood.events(0).data_size < 300U);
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
  const Vector point = starts_of(likelihood.free().unknowns);
  Vector gradient(point.size());
  likelihood.value(point, gradient);
  const Matrix information = likelihood.information(point);
  BOOST_TEST(point.size() == 17U);
  for (std::size_t i = 0; i < point.size(); ++i) {
    const auto at = [&](double step) {
      Vector moved = point;
      Vector ignored(point.size());
      moved[i] += step;
      return likelihood.value(moved, ignored);
    };
    BOOST_TEST(
        std::abs((at(1e-6) - at(-1e-6)) / 2e-6 - gradient[i]) < 1e-5 * std::sqrt(information[i][i]),
        likelihood.free().unknowns[i].name);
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
      const Minimum minimum = minimise(likelihood, likelihood.free().unknowns);
      BOOST_TEST(minimum.problems.empty());
      const Matrix covariance = with_corrected_errors(likelihood, minimum).covariance;
      for (std::size_t i = 0; i < truth.size(); ++i) {
        const double miss = minimum.point[i] - truth[i];
        mean[i] += miss / std::sqrt(covariance[i][i]) / samples;
        corrected += miss * miss / covariance[i][i] / samples / 4;
        plain +=
            miss * miss / (minimum.covariance[i][i] * likelihood.events(0).scale) / samples / 4;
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

BOOST_AUTO_TEST_CASE(many_starts_find_the_minimum_on_any_number_of_threads) {
  const SharedEvents data = shared(events_of(dalitz_model(), 1000));
  Model model = dalitz_model();
  model.parameters["kstar.magnitude"].value = 300;
  model.parameters["flat.magnitude"].value = 0;
  const auto search = [&](int threads) {
    Search found;
    Likelihood likelihood({{model, data}}, few_points);
    with_threads(threads,
                 [&] { found = search_minima(likelihood, likelihood.free().unknowns, {12}); });
    return found;
  };
  const Search one = search(1);
  BOOST_TEST(one.best.point == search(3).best.point);
  BOOST_TEST(near(one.best.value, fitted({{dalitz_model(), data}}).value, 1e-9));
  BOOST_TEST(one.minima.front().starts > 1U);
  std::size_t starts = one.failed_starts;
  for (const LocalMinimum& minimum : one.minima) starts += minimum.starts;
  BOOST_TEST(starts == 12U);
}

// A real coupling has a second minimum with the other sign.
BOOST_AUTO_TEST_CASE(distinct_minima_are_listed_apart) {
  const Model model = load_model(parse_model_file(R"(format: 1
decay: D0 -> K- pi+ pi0
amplitudes:
  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', fixed: true}
  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', magnitude: 0.5, fixed: phase}
)",
                                                  "model.yaml"));
  Likelihood likelihood({{model, shared(events_of(model, 1000))}}, few_points);
  const Search search = search_minima(likelihood, likelihood.free().unknowns, {10});
  BOOST_TEST_REQUIRE(search.minima.size() >= 2U);
  BOOST_TEST(search.minima[0].point[0] > 0);
  BOOST_TEST(search.minima[1].point[0] < 0);
}

// Stored fits depend on it. The values are an independent calculation, with explicit boosts.
BOOST_AUTO_TEST_CASE(the_probe_is_a_fixed_event) {
  const Decay decay{{"parent", 1.9}, {{"a", 0.5}, {"b", 0.14}, {"c", 0.1}, {"d", 0}}};
  const FourVector<double> last = probe_event(decay).momentum(0, 3);
  BOOST_TEST(near(last.e, 0.2560555353498554, 1e-12));
  BOOST_TEST(near(last.x, 0.1184578838282847, 1e-12));
  BOOST_TEST(near(last.y, 0.019550489691076485, 1e-12));
  BOOST_TEST(near(last.z, 0.226163536616902, 1e-12));
}

// The profile is a parabola only for many events: one near a zero of the density bends it.
BOOST_AUTO_TEST_CASE(the_result_is_a_model_file_with_the_fractions_and_their_errors) {
  const ModelFile file = dalitz_file("fit: {free: [K*(892)0.width], bounds: {flat.phase: '-3:0'}}");
  Likelihood likelihood({{load_model(file), shared(events_of(load_model(file), 20'000))}},
                        few_points);
  const AmplitudeFit result =
      fit(likelihood, {.profiles = {"kstar.phase"}, .fractions = {1U << 16U}});
  BOOST_TEST(result.converged());
  const ProfileInterval& interval = result.profiles.at(1);
  BOOST_TEST(near((interval.high.value_or(0) - interval.low.value_or(0)) / 2,
                  result.parameters[1].error.value_or(0), 0.005));

  std::ostringstream text;
  write_model_file(text, fitted_file(file, likelihood, 0, result.search.best));
  const ModelFile again = parse_model_file(text.str(), "fit.yaml");
  Model model = load_model(again);
  BOOST_TEST(starts_of(FreeParameters({{model}}).unknowns) == result.search.best.point);
  BOOST_TEST(model.parameters["flat.phase"].bounds.low == -3);
  const Fractions fractions = fit_fractions(model, Integrals(model));
  const std::vector<double> errors = statistical_errors(again, model, {1U << 16U});
  for (std::size_t k = 0; k < 3; ++k) {
    BOOST_TEST(near(result.samples[0].fractions[k].value, fractions.amplitudes[k].value, 1e-3));
    BOOST_TEST(near(result.samples[0].fractions[k].error.value_or(0), errors.at(k), 1e-3));
  }
  Model other = model;
  other.parameters["rho(770)+.radius"].value = 4;
  BOOST_TEST(statistical_errors(again, other, {}).empty());
  model.parameters["kstar.phase"].value += 0.1;
  BOOST_TEST(statistical_errors(again, model, {}).empty());
  BOOST_TEST(contains(model.warnings.back(), "kstar.phase has changed since the fit"));
}

// A true model has a mean chi2 of ndf, which 40 samples of 32 bins measure to 4 %.
BOOST_AUTO_TEST_CASE(the_goodness_tells_a_true_model_from_a_false_one) {
  const Model model = dalitz_model();
  const auto goodness = [&](const Events& data) {
    Likelihood likelihood({{model, shared(data)}}, {1U << 16U});
    return goodness_of_fit(likelihood, 0, minimise(likelihood, likelihood.free().unknowns))
        .value_or(Goodness());
  };
  double chi2 = 0;
  double ndf = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const Goodness one = goodness(events_of(model, 1000, seed));
    chi2 += one.chi2;
    ndf += one.ndf;
  }
  BOOST_TEST(near(chi2, ndf, 0.1));
  BOOST_TEST(ndf < 40 * 29.5);
  BOOST_TEST(goodness(thinned(events_of(model, 10'000))).p_value < 1e-6);
}

BOOST_AUTO_TEST_CASE(projections_add_up_to_the_data) {
  const Model model = dalitz_model();
  Likelihood likelihood({{.model = model,
                          .data = shared(joined(events_of(model, 1600), flat_events(model, 400))),
                          .purity = 0.8}},
                        few_points);
  const std::vector<FitProjection> all =
      projections(likelihood, 0, starts_of(likelihood.free().unknowns), 30);
  BOOST_TEST_REQUIRE(all.size() == 3U);
  BOOST_TEST(all[0].variable.name == "m(K- pi+)");
  const auto sum = [](const Vector& bins) {
    return std::accumulate(bins.begin(), bins.end(), 0.0);
  };
  BOOST_TEST(near(sum(all[0].total), 2000, 1e-3));
  BOOST_TEST(near(sum(all[0].background), 400, 1e-3));
  BOOST_TEST(near(sum(all[0].amplitudes[1]),
                  1600 * fit_fractions(model, Integrals(model)).amplitudes[1].value, 0.01));
  BOOST_TEST(fitting::dot(all[0].pulls, all[0].pulls) < 60);
}

BOOST_AUTO_TEST_CASE(too_few_accepted_events_are_reported_with_the_number_needed) {
  const Model model = dalitz_model();
  const auto warnings = [&](std::uint64_t accepted) {
    Likelihood likelihood(
        {{model, shared(events_of(model, 1000)), shared(flat_events(model, accepted), "mc.csv")}});
    return fit(likelihood, {.fractions = {4096}}).warnings;
  };
  const std::string warning = warnings(5000).at(0);
  BOOST_TEST(contains(warning, "mc.csv: too few Monte Carlo events"));
  const std::uint64_t needed = std::stoul(warning.substr(warning.find("At least") + 9));
  BOOST_TEST(warnings(needed * 12 / 10).empty());
  BOOST_TEST(!warnings(needed * 8 / 10).empty());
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
  BOOST_TEST(is_refused({{.model = model, .data = data, .background = data}}, "give the purity"));
  BOOST_TEST(is_refused({{model, data}, {dalitz_model("fit: {fixed: [flat.phase]}"), data}},
                        "flat.phase is free in one model and fixed"));
  BOOST_TEST(is_refused({{dalitz_model("fit: {shared: {flat.phase: kstar.magnitude}}"), data}},
                        "different units"));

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
