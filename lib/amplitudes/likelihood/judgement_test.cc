#include "lib/amplitudes/likelihood/judgement.h"

#include <cmath>

#include "lib/amplitudes/model/cuts.h"
#include "lib/amplitudes/model/identical.h"
#include "lib/amplitudes/model/values.h"
#include "lib/base/numerics/parallel.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm::testing {
namespace {

Judgement judged(const std::vector<Sample>& samples) {
  Likelihood likelihood(samples, {1U << 16U});
  return judge(likelihood, search_minima(likelihood, likelihood.unknowns()));
}

Model model_of(const std::string& amplitudes, const std::string& decay = "D0 -> K- pi+ pi0") {
  return load_model(
      parse_model_file("format: 1\ndecay: " + decay + "\namplitudes:\n" + amplitudes, "m.yaml"));
}

const std::string only_rho = "  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', fixed: true}\n";
const std::string only_flat = "  flat: {chain: 'D0{NonResS0{K-,pi+},pi0}', fixed: true}\n";
const std::string free_kstar = "  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', magnitude: 0.5}\n";

Outcome is_misfit(const Judgement& judgement, std::string_view cause) {
  if (!judgement.minimum.has(Trouble::misfit)) return outcome(false, "no misfit");
  return contains(judgement.minimum.problems.front().message, cause);
}

BOOST_AUTO_TEST_CASE(simulated_signal_is_no_efficiency) {
  const auto with_signal = [](const Model& fitted, const Model& of_data, const Model& of_mc) {
    return judged({{fitted, shared(events_of(of_data, 2000)),
                    shared(events_of(of_mc, 30'000, 2), "sig.csv")}});
  };
  const Model peaks = model_of(only_rho + free_kstar);
  BOOST_TEST(is_misfit(with_signal(peaks, peaks, peaks), "worse than a flat model"));
  // A model that can become flat ends a little below -ln L = 0.
  const Model whole = dalitz_model();
  BOOST_TEST(is_misfit(with_signal(whole, whole, whole), "sig.csv must be phase space"));
  const Model on_flat = model_of(only_flat + "  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}'}\n");
  BOOST_TEST(is_misfit(with_signal(on_flat, on_flat, on_flat), "have the resonances already"));
  // The signal of another model leaves much to gain.
  const Model other =
      model_of(only_flat + "  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', magnitude: 3}\n");
  BOOST_TEST(is_misfit(with_signal(whole, whole, other), "sig.csv must be phase space"));
}

BOOST_AUTO_TEST_CASE(a_background_does_not_hide_simulated_signal) {
  const Model model = model_of(only_flat + "  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}'}\n");
  const SharedEvents data = shared(joined(events_of(model, 3000), flat_events(model, 750)));
  const auto with = [&](Events accepted) {
    return judged({{.model = model,
                    .data = data,
                    .accepted = shared(std::move(accepted), "mc.csv"),
                    .purity = 0.8}});
  };
  BOOST_TEST(is_misfit(with(events_of(model, 30'000, 2)), "mc.csv must be phase space"));
  BOOST_TEST(with(flat_events(model, 30'000, 2)).minimum.problems.empty());
}

BOOST_AUTO_TEST_CASE(flat_data_fail_unless_the_model_is_flat) {
  const Model peaks = model_of(only_rho + free_kstar);
  const Events flat = flat_events(peaks, 8000);
  BOOST_TEST(is_misfit(judged({{peaks, shared(flat)}}), "worse than a flat model"));
  BOOST_TEST(is_misfit(judged({{dalitz_model(), shared(flat)}}), "no better than a flat model"));
  const SharedEvents accepted = shared(thinned(flat_events(peaks, 100'000, 2)));
  for (const Model& model : {model_of(only_flat), model_of(only_flat + free_kstar)}) {
    BOOST_TEST(!judged({{model, shared(flat)}}).minimum.has(Trouble::misfit));
    BOOST_TEST(!judged({{model, shared(thinned(flat)), accepted}}).minimum.has(Trouble::misfit));
  }
}

BOOST_AUTO_TEST_CASE(a_poor_fit_is_said_and_has_not_failed) {
  const Model model = dalitz_model();
  const Judgement poor = judged({{model, shared(thinned(events_of(model, 20'000)), "d.csv")}});
  BOOST_TEST(poor.minimum.problems.empty());
  BOOST_TEST(contains(poor.warnings.at(0), "d.csv: the model describes the data poorly"));
  const Events once = events_of(model, 2000);
  BOOST_TEST(contains(judged({{model, shared(joined(once, once))}}).warnings.at(0),
                      "2000 of the 4000 events repeat another"));

  // A window round a resonance is a true efficiency, also for a model that lacks an amplitude.
  const auto in_window = [&](const Events& events) {
    return shared(within_cuts(model, events, {{"m12", {0.8, 1}}}));
  };
  const Judgement windowed =
      judged({{model_of(only_rho + free_kstar), in_window(events_of(model, 40'000)),
               in_window(flat_events(model, 200'000))}});
  BOOST_TEST(windowed.goodness[0].value_or(Goodness()).is_poor());
  BOOST_TEST(!windowed.minimum.has(Trouble::misfit));
}

// The expected shift is that of two more fits.
BOOST_AUTO_TEST_CASE(the_error_of_the_purity_is_the_shift_that_it_causes) {
  const Model model = dalitz_model();
  const SharedEvents data = shared(joined(events_of(model, 8000), flat_events(model, 2000)));
  for (const SharedEvents& sidebands : {SharedEvents(), shared(flat_events(model, 4000, 2))}) {
    const auto at = [&](double purity, double error) {
      return judged({{.model = model,
                      .data = data,
                      .background = sidebands,
                      .purity = purity,
                      .purity_error = error}});
    };
    const Judgement middle = at(0.8, 0.02);
    const Vector up = at(0.82, 0).minimum.point;
    const Vector down = at(0.78, 0).minimum.point;
    for (std::size_t i = 0; i < up.size(); ++i) {
      BOOST_TEST(std::abs(middle.parts.purity_shifts[0][i] - (up[i] - down[i]) / 2) <
                 0.1 * middle.minimum.error(i).value_or(0));
    }
  }
}

// Two halves of the data on the same Monte Carlo events and purity are the whole.
BOOST_AUTO_TEST_CASE(samples_share_the_errors_of_what_they_share) {
  const Model model = dalitz_model();
  const auto sample = [&](Events events) {
    return Sample{.model = model,
                  .data = shared(std::move(events)),
                  .accepted = shared(flat_events(model, 3000, 5)),
                  .purity = 0.8,
                  .purity_error = 0.02};
  };
  const Events first = joined(events_of(model, 800), flat_events(model, 200));
  const Events second = joined(events_of(model, 800, 2), flat_events(model, 200, 2));
  const CovarianceParts whole = judged({sample(joined(first, second))}).parts;
  const CovarianceParts halves = judged({sample(first), sample(second)}).parts;
  for (std::size_t i = 0; i < whole.data.size(); ++i) {
    BOOST_TEST(near(halves.monte_carlo[i][i], whole.monte_carlo[i][i], 1e-4));
    BOOST_TEST(near(halves.purity[i][i], whole.purity[i][i], 1e-4));
  }
}

// A real coupling has a second minimum with the other sign. The lowest is that from the truth.
BOOST_AUTO_TEST_CASE(the_default_search_leaves_a_false_minimum_and_says_so) {
  const std::string real = only_rho +
                           "  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', magnitude: "
                           "0.5, fixed: phase}\n";
  const Events events = events_of(model_of(real), 50'000);
  for (const auto& [rules, size] : {std::pair("", 1000), std::pair("", 50'000),
                                    std::pair("fit: {free: [K*(892)0.mass]}", 1000)}) {
    Model model = model_of(real + rules);
    const SharedEvents data = shared(part_of(events, 0, size));
    const auto search = [&](int threads) {
      Search found;
      Likelihood likelihood({{model, data}}, few_points);
      with_threads(threads, [&] { found = search_minima(likelihood, likelihood.unknowns()); });
      return found;
    };
    const Search from_truth = search(1);
    BOOST_TEST(!from_truth.given_start_above);
    model.parameters["kstar.magnitude"].value = -0.5;
    const Search found = search(1);
    BOOST_TEST(near(found.best.value, from_truth.best.value, 1e-9));
    BOOST_TEST(found.given_start_above.value_or(0) > 1);
    BOOST_TEST((found.minima.at(0).point[0] > 0 && found.minima.at(1).point[0] < 0));
    BOOST_TEST(found.best.point == search(3).best.point);
  }
}

Model three_pions() {
  return model_of(
      "  rho: {chain: 'D+{rho(770)0{pi+,pi-},pi+}', fixed: true}\n"
      "  f2: {chain: 'D+{f(2)(1270)0{pi+,pi-},pi+}'}\n",
      "D+ -> pi- pi+ pi+");
}

// The expected number is counted from the two masses.
BOOST_AUTO_TEST_CASE(a_veto_covers_each_pair_of_identical_particles) {
  const Model model = three_pions();
  const Events events = flat_events(model, 5000);
  const Interval range{0.47, 0.52};
  const Columns masses = variables_at(model, events);
  std::size_t outside = 0;
  for (std::size_t i = 0; i < events.size(); ++i)
    outside += range.contains(masses[0][i]) || range.contains(masses[1][i]) ? 0 : 1;
  BOOST_TEST(outside_vetoes(model, events, {{"m12", range}}).size() == outside);
  BOOST_TEST(outside_vetoes(model, events, {{"m13", range}}).size() == outside);
}

BOOST_AUTO_TEST_CASE(the_order_of_identical_particles_changes_no_goodness) {
  const Model model = three_pions();
  const Events events = events_of(model, 2000);
  const auto chi2 = [&](const Events& data) {
    return judged({{model, shared(data)}}).goodness[0].value_or(Goodness()).chi2;
  };
  BOOST_TEST(near(chi2(with_identical_sorted(model.decay, events)), chi2(events), 1e-6));
}

}  // namespace
}  // namespace recharm::testing
