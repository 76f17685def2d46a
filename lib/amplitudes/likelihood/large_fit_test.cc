// What makes a large fit quick, against the plain way to the same numbers.
#include <algorithm>
#include <cmath>

#include "lib/amplitudes/events/flat_events.h"
#include "lib/amplitudes/likelihood/fit.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/base/numerics/difference.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm::testing {
namespace {

Model model_of(const std::string& text) { return load_model(parse_model_file(text, "model.yaml")); }

// Two pions are alike, so the K* and the rho move in four masses, which no table can serve.
Model four_bodies() {
  return model_of(R"(format: 1
decay: D0 -> K- pi+ pi+ pi-
amplitudes:
  vectors: {chain: 'D0{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}', fixed: true}
  p_wave: {chain: 'D0[P]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}', magnitude: 2, phase: 1}
  flat: {chain: 'D0{NonResS0{K-,pi+},NonResS0{pi+,pi-}}', magnitude: 3, phase: 2}
fit: {free: ['K*(892)bar0.mass', 'K*(892)bar0.width', 'rho(770)0.mass']}
)");
}

Vector rough_errors(Likelihood& likelihood, const Vector& point) {
  const Matrix information = likelihood.information(point);
  Vector errors;
  for (std::size_t i = 0; i < point.size(); ++i) errors.push_back(1 / std::sqrt(information[i][i]));
  return errors;
}

Matrix hessian_of(Objective& objective, const Vector& point, const Vector& errors) {
  Matrix rows;
  for (std::size_t i = 0; i < point.size(); ++i) {
    const auto gradient_at = [&](double x) {
      Vector moved = point;
      moved[i] = x;
      Vector gradient(point.size());
      objective.value(moved, gradient);
      return gradient;
    };
    rows.push_back(central_difference(gradient_at, point[i], 1e-4 * errors[i]));
  }
  return rows;
}

// The expected values are the differences of the likelihood's own gradient.
void check_expansion(const Sample& sample) {
  Likelihood likelihood({sample}, {4096});
  const Vector point = starts_of(likelihood.unknowns());
  const Vector errors = rough_errors(likelihood, point);
  const std::unique_ptr<Objective> expansion = likelihood.expanded_at(point);
  BOOST_TEST_REQUIRE((expansion != nullptr));
  const Matrix found = hessian_of(*expansion, point, errors);
  const Matrix expected = hessian_of(likelihood, point, errors);
  for (std::size_t i = 0; i < point.size(); ++i) {
    for (std::size_t k = 0; k < point.size(); ++k) {
      BOOST_TEST(std::abs(found[i][k] - expected[i][k]) * errors[i] * errors[k] < 1e-6,
                 likelihood.unknowns()[i].name << " and " << likelihood.unknowns()[k].name << ": "
                                               << found[i][k] << ", not " << expected[i][k]);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_hessian_of_one_pass_is_that_of_differences) {
  const Model model = dalitz_model(R"(fit:
  free: ['K*(892)bar0.*', 'rho(770)+.*']
  constraints: {rho(770)+.width: 150 +- 5 MeV}
  shared: {rho(770)+.radius: K*(892)bar0.radius}
)");
  Events data = events_of(model, 10'001);
  data.weights = slope_of(data);
  for (std::size_t i = 0; i < data.size(); i += 50) data.weights[i] = -0.5;
  check_expansion({.model = model, .data = shared(data), .purity = 0.9});
}

BOOST_AUTO_TEST_CASE(so_is_that_of_a_splined_wave_and_of_two_helicities) {
  for (const char* text : {R"(format: 1
decay: D+ -> K- pi+ pi+
particles:
  kpi: {spin: 0, parity: 1, charge: 0, lineshape: spline, knots: [0.63, 1, 1.4, 1.735],
        magnitudes: [2, 2, 1.5, 1], phases: [-1.5, -1, 1, 2]}
amplitudes:
  kstar: {chain: 'D+{K*(892)bar0{K-,pi+},pi+}', fixed: true}
  s_wave: {chain: 'D+{kpi{K-,pi+},pi+}', fixed: true}
fit: {free: [kpi.magnitude*, kpi.phase*]}
)",
                           R"(format: 1
decay: D0 -> K- pi0 mu+ numu0
form_factors: {vector_pole: 2.1, axial_pole: 2.5, r_v: 1.4, r_2: 0.8}
amplitudes:
  vector: {chain: 'K*(892)bar-{K-,pi0}', fixed: true}
  scalar: {chain: 'K(0)*(1430)bar-{K-,pi0}', magnitude: 3}
fit: {free: ['K*(892)bar-.mass', axial_pole]}
)"}) {
    const Model model = model_of(text);
    check_expansion({model, shared(events_of(model, 10'000))});
  }
}

BOOST_AUTO_TEST_CASE(pieces_that_are_not_kept_give_the_same_bytes) {
  const Model model = four_bodies();
  Likelihood likelihood({{model, shared(events_of(model, 1100))}}, {4096});
  SampleLikelihood& part = likelihood.part(0);
  const Vector point = starts_of(likelihood.unknowns());
  const Densities kept = part.densities(point);
  // No block, and then some of the five.
  for (const std::size_t bytes : {0, 100'000}) {
    const auto pieces = std::make_shared<const EventPieces>(
        std::make_shared<const FittedEvents>(part.events()), part.programs(), bytes);
    const Densities again(pieces, part.waves(), point, part.mean_rate().at(point));
    BOOST_TEST(again.negative_log_likelihood().gradient == kept.negative_log_likelihood().gradient);
    BOOST_TEST(again.values() == kept.values());
    BOOST_TEST(
        std::ranges::equal(again.scores()(100, 900)[2], kept.scores()(0, 1000)[2].last(900)));
  }
}

BOOST_AUTO_TEST_CASE(held_shapes_leave_the_likelihood_of_the_couplings_as_it_is) {
  const Model model = four_bodies();
  Likelihood likelihood({{model, shared(events_of(model, 500))}}, {4096});
  Vector point = starts_of(likelihood.unknowns());
  for (const std::size_t shape : likelihood.shapes()) point[shape] *= 1.01;
  Likelihood held = likelihood;
  held.hold_shapes_at(point);
  point[0] *= 2;
  Vector found(point.size());
  Vector expected(point.size());
  BOOST_TEST(near(held.value(point, found), likelihood.value(point, expected), 1e-11));
  BOOST_TEST(near(found[0], expected[0], 1e-9));
}

// The expected values are those of the fit that sums all accepted events at every step. The limits are
// those that the manual states.
BOOST_AUTO_TEST_CASE(an_anchored_fit_finds_the_minimum_and_the_errors_in_a_few_passes) {
  Model model = four_bodies();
  const SharedEvents data = shared(events_of(model, 1500));
  const SharedEvents accepted = shared(collected(FlatEvents(model.decay, 150'000, 1)));
  // The second start is a width away.
  for (const double mass : {0.895, 0.94}) {
    model.parameters["K*(892)bar0.mass"].value = mass;
    Likelihood likelihood({{model, data, accepted}});
    Likelihood plain = likelihood;
    const Minimum found = settled_search(likelihood, likelihood.unknowns(), {.count = 1}).best;
    const Minimum expected = minimise(plain, starting_at(plain.unknowns(), found.point));
    BOOST_TEST(likelihood.part(0).mean_rate().is_anchored());
    BOOST_TEST(likelihood.part(0).mean_rate().passes() <= 3U);
    BOOST_TEST(std::abs(found.value - expected.value) < 0.05);
    for (std::size_t i = 0; i < found.point.size(); ++i) {
      const double error = expected.error(i).value_or(NAN);
      BOOST_TEST(std::abs(found.point[i] - expected.point[i]) < 0.05 * error);
      BOOST_TEST(near(found.error(i).value_or(NAN), error, 0.03));
    }
  }
}

// The expected values are the differences of the gradient of all accepted events. The second
// derivatives of a broad, weak resonance are what a pick gets worst.
BOOST_AUTO_TEST_CASE(the_hessian_at_an_anchor_is_exact) {
  const Model model = model_of(R"(format: 1
decay: D0 -> K- pi+ pi+ pi-
amplitudes:
  vectors: {chain: 'D0{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}', fixed: true}
  a1: {chain: 'D0{a(1)(1260)+{rho(770)0{pi+,pi-},pi+},K-}', magnitude: 0.5, phase: 1}
fit: {free: ['K*(892)bar0.mass', 'rho(770)0.mass', 'a(1)(1260)+.mass', 'a(1)(1260)+.width']}
)");
  Likelihood plain({{model, shared(events_of(model, 1000))}}, {1U << 17U});
  const Vector point = starts_of(plain.unknowns());
  Likelihood anchored = plain;
  anchored.part(0).anchor_at(point);
  BOOST_TEST_REQUIRE(anchored.part(0).mean_rate().is_anchored());
  const Vector errors = rough_errors(plain, point);
  const Matrix found = hessian_of(anchored, point, errors);
  const Matrix expected = hessian_of(plain, point, errors);
  for (std::size_t i = 0; i < point.size(); ++i) {
    for (std::size_t k = 0; k < point.size(); ++k)
      BOOST_TEST(std::abs(found[i][k] - expected[i][k]) * errors[i] * errors[k] < 1e-5);
  }
}

// The given start ends in a false minimum, far from the anchor. The expected height of that is the one
// in the list of minima.
BOOST_AUTO_TEST_CASE(the_minima_follow_an_anchor_that_moves) {
  Model model = four_bodies();
  const SharedEvents data = shared(events_of(model, 1500));
  model.parameters["K*(892)bar0.mass"].value = 0.94;
  model.parameters["p_wave.phase"].value = 4;
  model.parameters["flat.phase"].value = 5;
  Likelihood likelihood({{model, data}}, {1U << 17U});
  const Search search = settled_search(likelihood, likelihood.unknowns());
  BOOST_TEST(std::ranges::is_sorted(search.minima, {}, &LocalMinimum::value));
  BOOST_TEST_REQUIRE(search.given_start_above.has_value());
  const double given = search.best.value + search.given_start_above.value_or(0);
  BOOST_TEST(std::ranges::any_of(
      search.minima, [&](const LocalMinimum& one) { return std::abs(one.value - given) < 1e-9; }));
}

// A fit leaves no approximation behind.
BOOST_AUTO_TEST_CASE(a_whole_fit_drops_its_anchors) {
  const Model model = four_bodies();
  Likelihood likelihood({{model, shared(events_of(model, 500))}}, {1U << 17U});
  fit(likelihood, {.starts = {.count = 1}, .fractions = {4096}});
  BOOST_TEST(likelihood.part(0).mean_rate().passes() <= 3U);
  BOOST_TEST(!likelihood.part(0).mean_rate().is_anchored());
}

// The expected values are those of fit_fractions() on the same points.
BOOST_AUTO_TEST_CASE(the_error_of_a_fraction_holds_that_of_its_integration) {
  const Model model = dalitz_model();
  Likelihood likelihood(
      {{model, shared(events_of(model, 60'000)), shared(flat_events(model, 200'000))}});
  const IntegrationOptions few{512};
  const AmplitudeFit result = fit(likelihood, {.fractions = few});
  const Model fitted = likelihood.model_at(0, result.search.best.point);
  const Estimate expected = fit_fractions(fitted, Integrals(fitted, few)).amplitudes[0];
  const ErrorParts& parts = result.samples[0].error_parts[0];
  BOOST_TEST(result.samples[0].fractions[0].value == expected.value);
  BOOST_TEST(expected.error > 2 * parts.data);
  BOOST_TEST(parts.monte_carlo > expected.error);
  BOOST_TEST(near(result.samples[0].fractions[0].error.value_or(0),
                  std::hypot(parts.data, parts.monte_carlo), 1e-9));
}

// The expected value is that of the fit from the truth.
BOOST_AUTO_TEST_CASE(the_starts_on_a_part_of_large_data_leave_a_false_minimum) {
  Model model = dalitz_model();
  const SharedEvents data = shared(events_of(model, 45'000));
  Likelihood from_truth({{model, data}}, few_points);
  const double lowest = minimise(from_truth, from_truth.unknowns()).value;
  const Search all = search_minima(from_truth, from_truth.unknowns());
  BOOST_TEST(std::abs(all.best.value - lowest) < 1e-3);
  BOOST_TEST(!all.given_start_above);
  BOOST_TEST_REQUIRE(all.minima.size() > 1U);
  // No minimum is listed twice.
  for (std::size_t i = 1; i < all.minima.size(); ++i)
    BOOST_TEST(all.minima[i].value - all.minima[i - 1].value > 1);
  const Search again =
      search_minima(from_truth, starting_at(from_truth.unknowns(), all.minima.back().point));
  BOOST_TEST(std::abs(again.best.value - lowest) < 1e-3);
  BOOST_TEST(again.given_start_above.value_or(0) > 1);
}

}  // namespace
}  // namespace recharm::testing
