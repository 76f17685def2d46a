#include <algorithm>
#include <cmath>
#include <functional>

#include "lib/amplitudes/model/integrals.h"
#include "lib/base/numerics/quadrature.h"
#include "lib/testing/checks.h"
#include "lib/testing/hadronic_models.h"

namespace recharm::testing {
namespace {

using namespace std::complex_literals;

// R -> V c in S wave with V -> a b.
struct Cascade {
  std::string resonance;
  std::string isobar;
  std::vector<std::string> daughters;  ///< a, b, c, and the particle that recoils against R.

  std::string chain(const std::string& pair) const {
    return resonance + "{" + pair + "{" + daughters[0] + "," + daughters[1] + "}," + daughters[2] +
           "}";
  }
  // R takes its width from the isobar, and decays to a constant in its place. So the dynamics of
  // the amplitude are the line shape of R alone.
  HadronicDefinition probe() const {
    HadronicDefinition definition =
        definition_of(daughters, {"D+{" + chain("NonResV0[None]") + "," + daughters[3] + "}"});
    definition.barrier = BarrierNorm::pole;
    definition.particles = {{.name = resonance,
                             .line_shape = "three-body",
                             .width_chains = {{parse_chain_syntax(chain(isobar))}}}};
    return definition;
  }
};

const Cascade a1{"a(1)(1260)+", "rho(770)0", {"pi+", "pi-", "pi+", "pi0"}};
const Cascade k1{"K(1)(1270)+", "rho(770)0", {"pi+", "pi-", "K+", "pi0"}};
const Cascade k1_to_omega{"K(1)(1270)+", "omega(782)0", {"pi+", "pi-", "K+", "pi0"}};
const Cascade k1_to_phi{"K(1)(1650)+", "phi(1020)0", {"K+", "K-", "K+", "pi0"}};

double width_at(double mass, const Model& model, const Cascade& cascade) {
  const std::vector<double> m = model.decay.masses();
  const Event event = cascade_event(model.decay, mass, (m[0] + m[1] + mass - m[2]) / 2,
                                    direction(1, 0), direction(2, 1));
  const auto shape =
      values_at(events_of({event}), model.amplitudes[0].terms[0].dynamics.value(), model);
  return -(1.0 / shape[0]).imag() / model.parameters[cascade.resonance + ".mass"].value;
}

// Independent: |J|^2 of a three-vector current in the rest frame of R, over the mass of the pair
// and its helicity angle, by GSL. Up to a constant. The daughters a and b have one mass.
double rate_at(double mass, const Model& model, const Cascade& cascade) {
  const std::vector<double> m = model.decay.masses();
  const double pole = model.parameters[cascade.isobar + ".mass"].value;
  const double width = model.parameters[cascade.isobar + ".width"].value;
  const auto propagator = [&](const Vector& pair) {
    const double s = mass_squared(pair);
    const double q = breakup(std::sqrt(s), m[0], m[1]);
    const double q0 = breakup(pole, m[0], m[1]);
    const double barrier = std::hypot(1, 1.5 * q0) / std::hypot(1, 1.5 * q);
    const double running = width * pole / std::sqrt(s) * std::pow(q / q0, 3) * barrier * barrier;
    return barrier / (pole * pole - s - 1i * pole * running);
  };
  const double exchange = cascade.daughters[0] == cascade.daughters[2] ? 1 : 0;
  const auto over_angle = [&](double pair) {
    const Event top = decayed({mass}, pair, m[2], {0, 0, 0, 1});
    const auto squared_current = [&](double cosine) {
      const Event ab = decayed(top[0], m[0], m[1], direction(std::acos(cosine), 0));
      const Vector t = ab[0] - ab[1];
      const Vector other_t = top[1] - ab[1];
      const std::complex own = propagator(top[0]);
      const std::complex other = exchange == 0 ? 0.0 : propagator(top[1] + ab[1]);
      return std::norm(own * t.x + other * other_t.x) + std::norm(own * t.z + other * other_t.z);
    };
    return breakup(pair, m[0], m[1]) * breakup(mass, pair, m[2]) / mass *
           integrate(squared_current, -1, 1, {.relative_tolerance = 1e-8}).value;
  };
  return integrate(over_angle, m[0] + m[1], mass - m[2],
                   {.relative_tolerance = 1e-6, .peaks = {{pole, width}}})
      .value;
}

// At 25 masses from `low` to `high`. Each tolerance is about twice a snapshot of the largest error.
void check_width(const Cascade& cascade, double low, double high, double tolerance) {
  const Model model = build_model(cascade.probe());
  const double pole = model.parameters[cascade.resonance + ".mass"].value;
  const double scale =
      model.parameters[cascade.resonance + ".width"].value * pole / rate_at(pole, model, cascade);
  for (int i = 0; i <= 24; ++i) {
    const double mass = low + (high - low) * i / 24;
    const double expected = scale * rate_at(mass, model, cascade) / mass;
    BOOST_TEST_CONTEXT(cascade.chain(cascade.isobar) << " at " << mass) {
      BOOST_TEST(near(width_at(mass, model, cascade), expected, tolerance));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_table_follows_the_integral_for_a_wide_isobar) {
  check_width(a1, 0.45, 1.73, 5e-4);
  check_width(k1, 0.8, 1.73, 4e-4);
}

// The omega comes into reach at 1.276 GeV. The phi has two pairings, whose bands cross.
BOOST_AUTO_TEST_CASE(the_table_follows_the_integral_for_a_narrow_isobar) {
  check_width(k1_to_omega, 0.8, 1.73, 1e-4);
  check_width(k1_to_omega, 1.23, 1.33, 1e-3);
  check_width(k1_to_phi, 1.49, 1.73, 1e-3);
}

BOOST_AUTO_TEST_CASE(the_width_follows_the_parameters_of_its_isobar) {
  Model model = build_model(k1.probe());
  const double before = width_at(1.5, model, k1);
  model.parameters["rho(770)0.mass"].value = 0.72;
  model.parameters["rho(770)0.width"].value = 0.1;
  const double pole = model.parameters["K(1)(1270)+.mass"].value;
  const double expected = model.parameters["K(1)(1270)+.width"].value * pole / 1.5 *
                          rate_at(1.5, model, k1) / rate_at(pole, model, k1);
  BOOST_TEST(near(width_at(1.5, model, k1), expected, 4e-4));
  BOOST_TEST(!near(before, expected, 0.1));
}

// The widths off the pole are snapshots, rounded to 1 MeV: m0 = 1.23 GeV and Gamma0 = 0.42 GeV,
// both pairings of a Gounaris-Sakurai rho, and a radius of 3/GeV.
BOOST_AUTO_TEST_CASE(the_width_of_the_a1_runs) {
  HadronicDefinition definition = a1.probe();
  definition.radius = {3};
  definition.particles[0].numbers = {{"mass", {1.23}}, {"width", {0.42}}};
  definition.particles.push_back({.name = "rho(770)0",
                                  .line_shape = "gounaris-sakurai",
                                  .numbers = {{"mass", {0.77526}}, {"width", {0.1474}}}});
  const Model model = build_model(definition);
  BOOST_TEST(near(width_at(1.0, model, a1), 0.273, 0.0005 / 0.273));
  BOOST_TEST(near(width_at(1.1, model, a1), 0.361, 0.0005 / 0.361));
  BOOST_TEST(near(width_at(1.23, model, a1), 0.42));
  BOOST_TEST(near(width_at(1.37, model, a1), 0.453, 0.0005 / 0.453));
}

// The squared dynamics over three-body phase space, at masses from 1 GeV on in steps of 10 MeV.
std::vector<double> spectrum_of(const Model& model) {
  constexpr std::size_t steps = 2000;
  const std::vector<double> m = model.decay.masses();
  std::vector<double> spectrum;
  for (int bin = 0; bin <= 70; ++bin) {
    const double mass = 1 + 0.01 * bin;
    const double step = (mass - m[0] - m[1] - m[2]) / steps;
    std::vector<Event> events;
    std::vector<double> weights;
    for (std::size_t i = 0; i < steps; ++i) {
      const double pair = m[0] + m[1] + (static_cast<double>(i) + 0.5) * step;
      events.push_back(cascade_event(model.decay, mass, pair, direction(1, 0), direction(2, 1)));
      weights.push_back(step * breakup(pair, m[0], m[1]) * breakup(mass, pair, m[2]));
    }
    const auto shape =
        values_at(events_of(events), model.amplitudes[0].terms[0].dynamics.value(), model);
    double& sum = spectrum.emplace_back();
    for (std::size_t i = 0; i < steps; ++i) sum += weights[i] * std::norm(shape[i]);
  }
  return spectrum;
}

BOOST_AUTO_TEST_CASE(a_pole_crosses_the_nominal_threshold_without_a_false_peak) {
  const double threshold = 0.775 + 0.493677;
  for (const bool is_three_body : {false, true}) {
    HadronicDefinition definition =
        definition_of(k1.daughters, {"D+{" + k1.chain(k1.isobar) + ",pi0}"});
    definition.barrier = BarrierNorm::pole;
    definition.particles = {
        is_three_body ? k1.probe().particles[0] : ParticleSettings{.name = k1.resonance},
        {.name = k1.isobar, .numbers = {{"mass", {0.775}}}}};
    std::vector<double> rates;
    for (const double offset : {-0.02, -1e-6, 0.0, 1e-6, 0.02}) {
      const double pole = threshold + offset;
      definition.particles[0].numbers = {{"mass", {pole}}, {"width", {0.09}}};
      const Model model = build_model(definition);
      BOOST_TEST_CONTEXT("three-body: " << is_three_body << ", offset: " << offset) {
        // One peak, within half a width of the pole.
        const std::vector<double> spectrum = spectrum_of(model);
        BOOST_TEST(std::ranges::all_of(spectrum, [](double rate) { return std::isnormal(rate); }));
        const auto peak = std::ranges::max_element(spectrum);
        BOOST_TEST(std::is_sorted(spectrum.begin(), peak));
        BOOST_TEST(std::is_sorted(peak, spectrum.end(), std::greater()));
        BOOST_TEST(std::abs(1 + 0.01 * static_cast<double>(peak - spectrum.begin()) - pole) <
                   0.045);
        // Where the pair has the mass that makes q0 vanish, the line shape is still bounded.
        const Event closed = cascade_event(model.decay, 1.3, pole - model.decay.masses()[2],
                                           direction(1, 0), direction(2, 1));
        const Complex dynamics = model.amplitudes[0].terms[0].dynamics.value();
        BOOST_TEST(std::abs(values_at(events_of({closed}), dynamics, model)[0]) <
                   1 / (pole * 0.09 * 0.775 * 0.147));
        rates.push_back(Integrals(model, {.points = 1U << 15U}).overlaps().norm(0));
      }
    }
    // The same points serve all three, so a move of 1 keV shows as about 1 keV over the width.
    BOOST_TEST(near(rates[1], rates[2], 1e-4));
    BOOST_TEST(near(rates[3], rates[2], 1e-4));
  }
}

}  // namespace
}  // namespace recharm::testing
