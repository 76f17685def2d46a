#include "lib/amplitudes/likelihood/fit.h"

#include <numeric>
#include <sstream>

#include "lib/amplitudes/files/writer.h"
#include "lib/amplitudes/likelihood/free_parameters.h"
#include "lib/amplitudes/likelihood/probe.h"
#include "lib/amplitudes/likelihood/projections.h"
#include "lib/amplitudes/likelihood/stored_fit.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/base/minimise/vectors.h"
#include "lib/base/numerics/parallel.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm::testing {
namespace {

BOOST_AUTO_TEST_CASE(many_starts_find_the_minimum_on_any_number_of_threads) {
  const SharedEvents data = shared(events_of(dalitz_model(), 1000));
  Model model = dalitz_model();
  model.parameters["kstar.magnitude"].value = 300;
  model.parameters["flat.magnitude"].value = 0;
  const auto search = [&](int threads) {
    Search found;
    Likelihood likelihood({{model, data}}, few_points);
    with_threads(threads, [&] { found = search_minima(likelihood, likelihood.unknowns(), {12}); });
    return found;
  };
  const Search one = search(1);
  BOOST_TEST(one.best.point == search(3).best.point);
  Likelihood from_truth({{dalitz_model(), data}}, few_points);
  BOOST_TEST(near(one.best.value, minimise(from_truth, from_truth.unknowns()).value, 1e-9));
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
  const Search search = search_minima(likelihood, likelihood.unknowns(), {10});
  BOOST_TEST_REQUIRE(search.minima.size() >= 2U);
  BOOST_TEST(search.minima[0].point[0] > 0);
  BOOST_TEST(search.minima[1].point[0] < 0);
}

// Stored fits depend on it. The values are a snapshot, which must never change.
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
  const FractionErrors errors =
      statistical_errors(again, model, {1U << 16U}).value_or(FractionErrors());
  for (std::size_t k = 0; k < 3; ++k) {
    BOOST_TEST(near(result.samples[0].fractions[k].value, fractions.amplitudes[k].value, 1e-3));
    BOOST_TEST(
        near(result.samples[0].fractions[k].error.value_or(0), errors.amplitudes.at(k), 1e-3));
  }
  Model other = model;
  other.parameters["rho(770)+.radius"].value = 4;
  BOOST_TEST(!statistical_errors(again, other, {}));
  model.parameters["kstar.phase"].value += 0.1;
  BOOST_TEST(!statistical_errors(again, model, {}));
  BOOST_TEST(contains(model.warnings.back(), "kstar.phase has changed since the fit"));
}

BOOST_AUTO_TEST_CASE(projections_add_up_to_the_data) {
  const Model model = dalitz_model();
  Likelihood likelihood({{.model = model,
                          .data = shared(joined(events_of(model, 1600), flat_events(model, 400))),
                          .purity = 0.8}},
                        few_points);
  const std::vector<FitProjection> all =
      projections(likelihood, 0, starts_of(likelihood.unknowns()), 30);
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

}  // namespace
}  // namespace recharm::testing
