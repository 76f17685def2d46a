// Fits of a K1(1270) -> rho K. The expected values are those that made the events.
#include <cmath>

#include "lib/amplitudes/likelihood/fit.h"
#include "lib/testing/fit_models.h"

namespace recharm {
namespace {

using namespace testing;

constexpr NormalisationOptions cascade_points{1U << 15U};

Model cascade_model(const std::string& k1, const std::string& more = "") {
  return load_model(parse_model_file(R"(format: 1
decay: D+ -> K+ pi+ pi- pi0
amplitudes:
  k1: {chain: 'D+{K(1)(1270)+{rho(770)0{pi+,pi-},K+},pi0}', fixed: true}
  flat: {chain: 'D+{NonResS0{K+,pi-},NonResS+{pi+,pi0}}', magnitude: 1, phase: 1}
particles:
  K(1)(1270)+: )" + k1 + "\n" + more,
                                     "cascade.yaml"));
}

double nll_of(const Model& model, const SharedEvents& data, const SharedStream& accepted) {
  Likelihood likelihood({{model, data, accepted}});
  Vector gradient(likelihood.unknowns().size());
  return likelihood.value(starts_of(likelihood.unknowns()), gradient);
}

BOOST_AUTO_TEST_CASE(a_pole_at_the_threshold_of_its_isobar_is_fitted_from_either_side) {
  const SharedEvents data = shared(events_of(cascade_model("{mass: 1.272, width: 0.09}"), 2000));
  std::vector<AmplitudeFit> fits;
  for (const char* start : {"{mass: 1.24, width: 0.12}", "{mass: 1.3, width: 0.07}"}) {
    const Model model = cascade_model(start, "fit: {free: [K(1)(1270)+.mass, K(1)(1270)+.width]}");
    Likelihood likelihood({{model, data}}, cascade_points);
    const AmplitudeFit& result = fits.emplace_back(fit(likelihood, {{1}, {}, {1U << 14U}}));
    BOOST_TEST_REQUIRE(result.converged());
  }
  for (const auto& [index, truth] : {std::pair(2, 1.272), {3, 0.09}}) {
    const Fitted& one = fits[0].parameters.at(index);
    const double error = one.error.value_or(0);
    BOOST_TEST(std::abs(one.value - truth) < 3 * error, one.name);
    BOOST_TEST(std::abs(one.value - fits[1].parameters[index].value) < 0.2 * error, one.name);
  }
}

// A pole at 0 has a rate only while its cusps are held elsewhere.
BOOST_AUTO_TEST_CASE(a_pole_that_its_cusps_cannot_follow_fails_the_fit_and_not_the_input) {
  const Model model =
      cascade_model("{mass: 1.272, width: 0.09}", "fit: {free: [K(1)(1270)+.mass]}");
  Likelihood likelihood({{model, shared(events_of(model, 500))}}, cascade_points);
  std::vector<Unknown> unknowns = likelihood.unknowns();
  unknowns.at(2).start = 0;
  unknowns.at(2).fixed = true;
  const Minimum found = settled_search(likelihood, unknowns, {.count = 1}).best;
  BOOST_TEST_REQUIRE(found.has(Trouble::not_converged));
  BOOST_TEST(
      found.problems.front().message.find("K(1)(1270)+.mass has run to") != std::string::npos,
      found.problems.front().message);
}

// The expected likelihood is that of a model file with the fitted isobar.
BOOST_AUTO_TEST_CASE(a_three_body_width_follows_a_fitted_isobar) {
  const std::string k1 =
      "{lineshape: three-body, width_from: 'K(1)(1270)+{rho(770)0{pi+,pi-},K+}'}";
  const Model truth = cascade_model(k1);
  const SharedEvents data = shared(events_of(truth, 2000));
  const SharedEvents accepted = shared(flat_events(truth, 60'000));
  const Model start = cascade_model(
      k1, "  rho(770)0: {mass: 0.72, width: 0.1}\nfit: {free: [rho(770)0.mass, rho(770)0.width]}");
  Likelihood likelihood({{start, data, accepted}});
  const AmplitudeFit result = fit(likelihood, {{1}, {}, {1U << 14U}});
  BOOST_TEST_REQUIRE(result.converged());

  const Model fitted = likelihood.model_at(0, result.search.best.point);
  Model rebuilt = cascade_model(
      k1, "  rho(770)0: {mass: " + std::to_string(fitted.parameters["rho(770)0.mass"].value) +
              ", width: " + std::to_string(fitted.parameters["rho(770)0.width"].value) + "}");
  for (const char* name : {"flat.magnitude", "flat.phase"})
    rebuilt.parameters[name].value = fitted.parameters[name].value;
  BOOST_TEST(std::abs(nll_of(rebuilt, data, accepted) - result.search.best.value) < 0.01);
  for (const Fitted& one : result.parameters) {
    BOOST_TEST(std::abs(one.value - truth.parameters[one.name].value) < 3 * one.error.value_or(0),
               one.name);
  }
}

}  // namespace
}  // namespace recharm
