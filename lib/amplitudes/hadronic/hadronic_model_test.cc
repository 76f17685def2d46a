#include <algorithm>
#include <cmath>
#include <numbers>

#include "lib/amplitudes/hadronic/assembly.h"
#include "lib/amplitudes/model/identical.h"
#include "lib/amplitudes/model/integrals.h"
#include "lib/amplitudes/model/overlap_sum.h"
#include "lib/amplitudes/model/values.h"
#include "lib/testing/checks.h"
#include "lib/testing/hadronic_models.h"

namespace recharm::testing {
namespace {

using namespace std::complex_literals;
using std::numbers::pi;

const std::vector<std::string> k3pi{"K-", "pi+", "pi+", "pi-"};
const std::vector<std::string> distinct{"K+", "pi-", "pi+", "pi0"};
const std::vector<std::string> favoured{
    "D0{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}", "D0[P]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}",
    "D0[D]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}", "D0{a(1)(1260)+{rho(770)0{pi+,pi-},pi+},K-}",
    "D0{K(2)*(1430)bar-{K*(892)bar0{K-,pi+},pi-},pi+}"};

// The largest difference between two sets of values of one amplitude, over the largest value.
double difference(const ModelValues& a, const ModelValues& b, std::size_t index, double sign = 1) {
  double largest = 0;
  double size = 0;
  for (std::size_t row = 0; row < a.size(); ++row) {
    largest = std::max(largest, std::abs(a.amplitude(index, row) - sign * b.amplitude(index, row)));
    size = std::max(size, std::abs(a.amplitude(index, row)));
  }
  return largest / size;
}

// Closed form: the spin factor, two barriers and a running Breit-Wigner, all written out.
BOOST_AUTO_TEST_CASE(a_chain_is_the_product_of_its_factors) {
  HadronicDefinition definition = definition_of({"K+", "pi-", "pi+"}, {"D+{K*(892)0{K+,pi-},pi+}"});
  definition.particles = {{.name = "K*(892)0", .numbers = {{"mass", {0.9}}, {"width", {0.05}}}}};
  definition.amplitudes[0].chains[0].factor = -2;
  for (const BarrierNorm norm : {BarrierNorm::constant, BarrierNorm::pole}) {
    definition.barrier = norm;
    const Model model = build_model(definition);
    const std::vector<double> m = model.decay.masses();
    const Event top = decayed({model.decay.parent.mass}, 1.1, m[2], {0, 0, 0, 1});
    const Event pair = decayed(top[0], m[0], m[1], direction(1, 2));
    const double p = top[0].z;
    const double q = breakup(1.1, m[0], m[1]);
    const double q0 = breakup(0.9, m[0], m[1]);
    const double ratio = std::hypot(1, 1.5 * q0) / std::hypot(1, 1.5 * q);
    const double barriers =
        norm == BarrierNorm::pole ? ratio : 1 / (std::hypot(1, 5 * p) * std::hypot(1, 1.5 * q));
    const double width = 0.05 * 0.9 / 1.1 * std::pow(q / q0, 3) * ratio * ratio;
    const double spin = -4 * p * q * top[0].e / 1.1 * std::cos(1);
    const std::complex expected = -2 * spin * barriers / (0.81 - 1.21 - 0.9i * width);
    const ModelValues values(model, events_of({{pair[0], pair[1], top[1]}}));
    BOOST_TEST(std::abs(values.amplitude(0, 0) / expected - 1.0) < 1e-12);
  }
}

BOOST_AUTO_TEST_CASE(exchanging_identical_pions_changes_nothing) {
  const Model model = build_model(definition_of(k3pi, favoured));
  const Events events = flat_events(model, 301);
  Events exchanged = events;
  exchanged.momenta = momenta_in_order(events, {0, 2, 1, 3});
  const Overlaps before = sum_overlaps(model, *shared(events));
  const Overlaps after = sum_overlaps(model, *shared(exchanged));
  for (std::size_t j = 0; j < favoured.size(); ++j) {
    BOOST_TEST(difference({model, events}, {model, exchanged}, j) < 1e-11);
    BOOST_TEST(near(after.norm(j), before.norm(j), 1e-11));
    for (std::size_t k = 0; k < j; ++k) {
      BOOST_TEST(std::abs(after.normalised(j, k) - before.normalised(j, k)) < 1e-11);
    }
  }
}

// A count of the permutations: 2! 2! and 3!.
BOOST_AUTO_TEST_CASE(assignments_are_added_with_no_factor) {
  const auto constant = [](const std::vector<std::string>& daughters, const std::string& chain) {
    return build_model(definition_of(daughters, {chain})).amplitudes[0].value().value();
  };
  BOOST_TEST(constant({"pi+", "pi-", "pi+", "pi-"}, "D0{pi+,pi+,pi-,pi-}") == 4.0);
  BOOST_TEST(constant({"pi0", "pi+", "pi0", "pi0"}, "D+{pi+,pi0,pi0,pi0}") == 6.0);
}

// Parity reverses the chains with one Levi-Civita tensor: the second and the last.
BOOST_AUTO_TEST_CASE(the_conjugate_model_has_the_amplitudes_of_the_mirrored_event) {
  const Model model = build_model(definition_of(k3pi, favoured));
  const Model conjugate = build_model(definition_of(
      {"K+", "pi-", "pi-", "pi+"}, {"Dbar0{K*(892)0{K+,pi-},rho(770)0{pi-,pi+}}",
                                    "Dbar0[P]{K*(892)0{K+,pi-},rho(770)0{pi-,pi+}}",
                                    "Dbar0[D]{K*(892)0{K+,pi-},rho(770)0{pi-,pi+}}",
                                    "Dbar0{a(1)(1260)-{rho(770)0{pi-,pi+},pi-},K+}",
                                    "Dbar0{K(2)*(1430)+{K*(892)0{K+,pi-},pi+},pi-}"}));
  const Events events = flat_events(model, 100);
  const ModelValues values(model, events);
  for (std::size_t j = 0; j < favoured.size(); ++j) {
    BOOST_TEST(difference(values, {conjugate, mirror_image(events)}, j) < 1e-12);
    BOOST_TEST(difference(values, {conjugate, events}, j, j == 1 || j == 4 ? -1 : 1) < 1e-12);
  }
}

// Closed form. Both helicity angles are right angles and the azimuth is 45 degrees, so with
// x = 4 q1 q2/sqrt(2) the spin factors are S = -x and P = +2 p M x. Both are real: with equal
// line shapes, S and P interfere most at a relative phase of 0, and not at all at pi/2.
BOOST_AUTO_TEST_CASE(mirroring_reverses_the_interference_of_s_and_p_waves) {
  const auto check = [](const std::string& isobar_of_s, double phase, double factor) {
    HadronicDefinition definition =
        definition_of(distinct, {"D+[S]{" + isobar_of_s + "{K+,pi-},NonResV+[None]{pi+,pi0}}",
                                 "D+[P]{NonResV0[None]{K+,pi-},NonResV+[None]{pi+,pi0}}"});
    definition.barrier = BarrierNorm::pole;
    definition.particles = {{.name = "K*(892)0", .numbers = {{"mass", {0.9}}, {"width", {0.05}}}}};
    definition.amplitudes[1].phase = {phase};
    const Model model = build_model(definition);
    const double parent = model.decay.parent.mass;
    const std::vector<double> m = model.decay.masses();
    const double x_squared = 8 * std::pow(breakup(0.9, m[0], m[1]) * breakup(0.7, m[2], m[3]), 2);
    const double product = -2 * breakup(parent, 0.9, 0.7) * parent * x_squared;

    const Events event = events_of(
        {two_pair_event(model.decay, 0.9, direction(pi / 2, 0), 0.7, direction(pi / 2, pi / 4))});
    const auto interference = [&](const Events& at) {
      const ModelValues values(model, at);
      return values.intensity()[0] - std::norm(values.amplitude(0, 0)) -
             std::norm(values.amplitude(1, 0));
    };
    BOOST_TEST_CONTEXT(isobar_of_s << " at the phase " << phase) {
      BOOST_TEST(std::abs(interference(event) - 2 * factor * product) < 1e-10);
      BOOST_TEST(std::abs(interference(mirror_image(event)) + 2 * factor * product) < 1e-10);
    }
  };
  check("NonResV0[None]", 0, 1);
  check("NonResV0[None]", pi / 2, 0);
  // On its pole the K* is +i/(m0 Gamma), in phase with a coupling at +pi/2.
  check("K*(892)0", pi / 2, 1 / (0.9 * 0.05));
  check("K*(892)0", -pi / 2, -1 / (0.9 * 0.05));
}

// The nominal masses add up to 2.17 GeV, so only the rising tail of the f2 is in reach.
BOOST_AUTO_TEST_CASE(a_decay_that_is_nominally_closed_has_no_false_peak) {
  HadronicDefinition definition =
      definition_of({"K+", "pi0", "pi+", "pi-"}, {"D+[P]{K*(892)+{K+,pi0},f(2)(1270)0{pi+,pi-}}",
                                                  "D+[D]{K*(892)+{K+,pi0},f(2)(1270)0{pi+,pi-}}"});
  for (const BarrierNorm norm : {BarrierNorm::constant, BarrierNorm::pole}) {
    definition.barrier = norm;
    const Model model = build_model(definition);
    // The integrals refuse a value that is not finite, and a spike would spoil their precision.
    const Integrals integrals(model, {.points = 1U << 16U});
    for (std::size_t j = 0; j < 2; ++j) {
      const auto [value, error] = integrals.estimate([&](const Overlaps& o) { return o.norm(j); });
      BOOST_TEST(error < 0.02 * value);
      for (const double kaon_pair : {0.63, 0.89167, 1.3}) {
        const double highest = model.decay.parent.mass - kaon_pair - 1e-9;
        std::vector<Event> scan;
        for (int i = 0; i <= 200; ++i) {
          scan.push_back(two_pair_event(model.decay, kaon_pair, direction(1, 0),
                                        0.28 + (highest - 0.28) * i / 200, direction(2, 1)));
        }
        const auto shape =
            values_at(events_of(scan), model.amplitudes[j].terms[0].dynamics.value(), model);
        for (std::size_t i = 1; i < shape.size(); ++i) {
          BOOST_TEST(std::abs(shape[i]) > std::abs(shape[i - 1]));
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_mass_touches_its_own_chains_and_no_spin_factor) {
  const Model model = build_model(definition_of(k3pi, favoured));
  for (const Amplitude& amplitude : model.amplitudes) {
    BOOST_TEST(amplitude.terms.size() == 2);
    for (const Term& term : amplitude.terms) {
      BOOST_TEST(parameters_of(norm(term.spin_factor)).empty());
    }
  }
  const Events events = flat_events(model, 100);
  const auto touched_by = [&](const std::string& parameter) {
    Model moved = model;
    moved.parameters[parameter].value += 0.01;
    std::string touched;
    for (std::size_t j = 0; j < favoured.size(); ++j) {
      touched += difference({model, events}, {moved, events}, j) > 0 ? 'x' : '.';
    }
    return touched;
  };
  BOOST_TEST(touched_by("K*(892)bar0.mass") == "xxx.x");
  BOOST_TEST(touched_by("rho(770)0.mass") == "xxxx.");
  BOOST_TEST(touched_by("a(1)(1260)+.mass") == "...x.");
  BOOST_TEST(touched_by("D0.radius") == ".xxxx");
}

BOOST_AUTO_TEST_CASE(waves_share_their_isobars) {
  const Model model = build_model(definition_of(k3pi, favoured));
  std::vector<Real> together;
  std::size_t apart = 0;
  for (std::size_t j = 0; j < 3; ++j) {
    const Complex value = model.amplitudes[j].value();
    apart += Program({value.re, value.im}, model.parameters.values()).length();
    together.insert(together.end(), {value.re, value.im});
  }
  // A snapshot has 454 operations against 889.
  BOOST_TEST(Program(together, model.parameters.values()).length() < apart * 6 / 10);
}

}  // namespace
}  // namespace recharm::testing
