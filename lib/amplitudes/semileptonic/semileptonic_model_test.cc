#include "lib/amplitudes/semileptonic/semileptonic_model.h"

#include <numbers>

#include "lib/amplitudes/model/averages.h"
#include "lib/amplitudes/model/values.h"
#include "lib/amplitudes/semileptonic/hadron_integral.h"
#include "lib/amplitudes/semileptonic/observables.h"
#include "lib/testing/semileptonic_models.h"

namespace recharm::testing {
namespace {

using std::numbers::pi;

double intensity_at(const Model& model, const Event& event) {
  return ModelValues(model, events_of({event})).intensity()[0];
}

// Snapshots of (1 - delta)^2 I in GeV^2, with delta = m_l^2 / q^2 and I as in
// dGamma = G^2 |V|^2 X (2k/m) (1 - delta)^2 I dm^2 dq^2 dcos dcos dchi / [(4 pi)^6 m_D^3].
BOOST_AUTO_TEST_CASE(k_pi_keeps_its_intensities) {
  const Model model = kpi().build().model;
  for (const auto& [point, value] : {std::pair(Point{0.892, 0.3, 0.5, -0.4, 1}, 2464.732285),
                                     std::pair(Point{0.75, 0.02, -0.7, 0.6, -2.2}, 48.82271452),
                                     std::pair(Point{1.1, 0.45, 0.1, 0.9, 2.8}, 33.08525534),
                                     std::pair(Point{1.5, 0.05, -0.3, -0.8, -0.5}, 9.800260959)}) {
    const double delta = std::pow(0.1056583755, 2) / point.q2;
    BOOST_TEST(near(intensity_at(model, event_at(model.decay, point)),
                    2 * value / (1 - delta) / 1.86484, 1e-8));
  }
}

Vector on_shell(double mass, const Vector& momentum) {
  return Vector{std::sqrt(mass * mass - mass_squared(momentum))} + momentum;
}

// Snapshots of Eq. (14) of arXiv:2503.02196, which is the intensity times m_D.
BOOST_AUTO_TEST_CASE(k1_keeps_its_intensities) {
  for (const auto& [name, value] : {std::pair("D+", 1.19636553), std::pair("D0", 0.521216394)}) {
    Recipe recipe = k1(name);
    recipe.set("e+", {{"mass", 1e-9}});
    const Model model = recipe.build().model;
    const std::vector<double> m = model.decay.masses();
    Event event{on_shell(m[0], {0, -0.05, -0.12, 0.2}), on_shell(m[1], {0, 0.2, 0.05, 0.1}),
                on_shell(m[2], {0, -0.1, 0.18, 0.02})};
    const Vector q = Vector{model.decay.parent.mass} - event[0] - event[1] - event[2];
    const Vector ray{1, 0.6, 0, -0.8};
    event.push_back(mass_squared(q) / (2 * dot(q, ray)) * ray);
    event.push_back(q - event[3]);
    BOOST_TEST(near(intensity_at(model, event) * model.decay.parent.mass, value, 1e-8));
  }
}

// Closed form. The K pi of 0.9 GeV flies along +z, and the W of 0.5 GeV along -z. In their frames the
// K flies along (0.8, 0, 0.6), and the muon along (0.96 cos 60, -0.96 sin 60, 0.28). So the cosines
// against the two directions of flight are 0.6 and -0.28, and a right-handed turn of 60 degrees
// about -z takes the K to the muon.
BOOST_AUTO_TEST_CASE(one_event_has_its_hand_computed_angles) {
  const Events event = events_of({{{0.810429121, 0.236272952, 0, 0.597706844},
                                   {0.272137808, -0.236272952, 0, 0.003916922},
                                   {0.328136471, 0.114641428, -0.198564777, -0.209616850},
                                   {0.454136599, -0.114641428, 0.198564777, -0.392006917}}});
  const auto check = [](const Recipe& recipe, const Events& events, double chi) {
    const Model model = recipe.build().model;
    const Numbers expected{
        {"mass", 0.9}, {"q2", 0.25}, {"cos_theta_k", 0.6}, {"cos_theta_l", -0.28}, {"chi", chi}};
    for (const auto& [name, value] : expected) {
      BOOST_TEST(near(variable_at(events, name, model)[0], value, 1e-7));
    }
  };
  check(kpi(), event, pi / 3);
  check(kpi(), mirror_image(event), -pi / 3);
  check(anti_kpi(), mirror_image(event), pi / 3);
  check(anti_kpi(), event, -pi / 3);
}

// Closed form. In the frame of the hadrons, which fly along +z, the pi+ has (x, 0, 0) and the pi0 has
// (0, 0.12, 0.16), so pi+ x pi0 is along (0, -0.8, 0.6). The other normal is slow x fast. The
// lepton lies along +x, which is a right-handed turn of -90 degrees about -z from -y.
BOOST_AUTO_TEST_CASE(three_hadrons_have_two_normals) {
  const Model model = k1("D+").build().model;
  const std::vector<double> m = model.decay.masses();
  for (const auto& [x, sign] : {std::pair(0.1, 1), std::pair(0.3, -1)}) {
    Event event{on_shell(m[0], {0, -x, -0.12, -0.16}), on_shell(m[1], {0, x, 0, 0}),
                on_shell(m[2], {0, 0, 0.12, 0.16})};
    const double mass = event[0].e + event[1].e + event[2].e;
    const Event top = decayed({model.decay.parent.mass}, mass, 0.4, {0, 0, 0, 1});
    for (Vector& p : event) p = in_rest_frame(p, mirrored(top[0]));
    for (const Vector& p : decayed(top[1], m[3], 0, {0, 1, 0, 0})) event.push_back(p);
    const Events events = events_of({event});
    BOOST_TEST(near(variable_at(events, "cos_theta_n", model)[0], 0.6));
    BOOST_TEST(near(variable_at(events, "cos_theta_k", model)[0], 0.6 * sign));
    BOOST_TEST(near(variable_at(events, "chi", model)[0], -pi / 2 * sign));
  }
}

// The same amplitudes, with their phases, and the same five variables.
Outcome same(const Model& a, const Events& at_a, const Model& b, const Events& at_b) {
  const ModelValues first(a, at_a);
  const ModelValues second(b, at_b);
  const Columns x = variables_at(a, at_a);
  const Columns y = variables_at(b, at_b);
  double largest = 0;
  for (std::size_t row = 0; row < first.size(); ++row) {
    for (std::size_t j = 0; j < a.amplitudes.size(); ++j) {
      const auto change = [&](std::size_t helicity) {
        return std::abs(first.amplitude(j, row, helicity) - second.amplitude(j, row, helicity));
      };
      largest = std::max(largest, (change(0) + change(1)) / std::abs(first.amplitude(j, row)));
    }
    for (std::size_t i = 0; i < 5; ++i)
      largest = std::max(largest, std::abs(x[i][row] - y[i][row]));
  }
  return within(largest, 0, 1e-8);
}

BOOST_AUTO_TEST_CASE(neither_the_frame_nor_the_order_of_the_daughters_matters) {
  for (Recipe recipe : {kpi_with_tensor("mu"), k1("D+", "mu")}) {
    const SemileptonicModel built = recipe.build();
    const Model& model = built.model;
    const Events events = flat_events(model, 100);
    BOOST_TEST(same(model, events, model, in_other_frames(events)));

    std::ranges::reverse(recipe.definition.daughters);
    Events reversed = events;
    for (std::size_t row = 0; row < events.size(); ++row) {
      for (std::size_t i = 0; i < events.particles(); ++i) {
        reversed.set_momentum(row, i, events.momentum(row, events.particles() - 1 - i));
      }
    }
    const SemileptonicModel other = recipe.build();
    BOOST_TEST(same(model, events, other.model, reversed));
    BOOST_TEST(near(HadronIntegral(other).at(1.3).rate(model.couplings()),
                    HadronIntegral(built).at(1.3).rate(model.couplings()), 1e-4));
  }
}

BOOST_AUTO_TEST_CASE(an_anti_d_has_the_amplitudes_of_the_mirrored_event) {
  const Model model = kpi().build().model;
  const Events events = flat_events(model, 100);
  const Model anti = anti_kpi().build().model;
  BOOST_TEST(same(model, events, anti, mirror_image(events)));
  BOOST_TEST(!same(model, events, anti, events));
}

BOOST_AUTO_TEST_CASE(every_variable_stays_in_its_range_on_the_edges_of_phase_space) {
  for (const Recipe& recipe : {kpi("mu"), kpi("e"), k1("D0", "mu"), k1("D0", "e")}) {
    const Model model = recipe.build().model;
    const Events at_rest = events_of(events_on_edges(model.decay));
    for (const Events& events : {at_rest, in_other_frames(at_rest)}) {
      for (const Variable& variable : model.variables) {
        const Interval rounded{variable.range.low - 1e-7, variable.range.high + 1e-7};
        BOOST_TEST(std::ranges::all_of(variable_at(events, variable.name, model),
                                       [&](double x) { return rounded.contains(x); }),
                   variable.name << " of " << to_string(model.decay));
      }
    }
  }
  // By construction.
  const Model model = kpi().build().model;
  const Events events = events_of(
      {event_at(model.decay, {0.9, 0.3, 1, -1, 0}), event_at(model.decay, {0.9, 0.3, 0, 0, pi})});
  BOOST_TEST(near(variable_at(events, "cos_theta_k", model)[0], 1));
  BOOST_TEST(near(variable_at(events, "cos_theta_l", model)[0], -1));
  BOOST_TEST(near(std::abs(variable_at(events, "chi", model)[1]), pi, 1e-7));
}

// Parallel and opposite transverse momenta, by construction, where rounding leaves the sine near 0.
BOOST_AUTO_TEST_CASE(a_planar_event_has_chi_0_or_pi_in_every_frame) {
  const Model model = kpi().build().model;
  for (const double chi : {0.0, pi}) {
    const Events events = in_other_frames(
        events_of(std::vector(100, event_at(model.decay, {0.9, 0.3, 0.5, -0.4, chi}))));
    double largest = 0;
    for (const double x : variable_at(events, "chi", model)) {
      largest = std::max(largest, std::abs(std::abs(x) - chi));
    }
    BOOST_TEST(largest < 1e-7);
  }
}

template <typename Change>
Outcome refuses(Recipe recipe, const Change& change, std::string_view message) {
  change(recipe);
  return throws<InputError>([&] { rate_unit(recipe.build()); }, message);
}

BOOST_AUTO_TEST_CASE(what_is_no_semileptonic_model_is_refused) {
  const auto numbers = [](const Numbers& given, FormFactorShape shape = FormFactorShape::pole) {
    return [=](Recipe& recipe) {
      recipe.set_form_factors(given);
      recipe.settings.form_factors.shape = shape;
    };
  };
  // The end of the range is m_D - m_K - m_pi, and (2.1 / 1.236)^2 is 2.886.
  BOOST_TEST(refuses(kpi(), numbers({{"vector_pole", 1.2}}),
                     "'vector_pole' is 1.2 GeV, and must lie between the end of the physical "
                     "range, 1.236 GeV"));
  BOOST_TEST(refuses(kpi(), numbers({{"slope", 3}}, FormFactorShape::modified_pole),
                     "second pole into the physical range; it must be below 2.886"));
  const auto without = [](const std::string& key) {
    return [=](Recipe& recipe) { recipe.settings.form_factors.numbers.erase(key); };
  };
  BOOST_TEST(refuses(kpi(), without("r_2"), "needs 'r_2' under 'form_factors'"));
  BOOST_TEST(refuses(k1("D0"), without("r_a"), "needs 'r_a' under 'form_factors'"));
  const auto daughters = [](const Names& names) {
    return [=](Recipe& recipe) { recipe.definition.daughters = names; };
  };
  BOOST_TEST(refuses(kpi(), daughters({"K-", "pi0", "mu+", "nue0"}), "neutrino of mu+ is numu0"));
  BOOST_TEST(refuses(kpi(), daughters({"K-", "pi0", "mu+", "numubar0"}), "of mu+ is numu0"));
  BOOST_TEST(refuses(kpi(), daughters({"K+", "pi0", "mu-", "numubar0"}),
                     "D0 is no charmed meson that could give mu-"));
  BOOST_TEST(refuses(kpi(), daughters({"K-", "mu+", "numu0"}), "two or three mesons"));
  const auto vector = [](Recipe& recipe) {
    recipe.add({{"K*(1410)bar-{K*(892)bar0{pi+,K-},pi-}", 1}}, 1);
  };
  BOOST_TEST(refuses(k1("D0"), vector, "1- and 2+ have other form factors than 1+ and 2-"));
  const auto scale = [](Recipe& recipe) { recipe.settings.absolute = AbsoluteScale{}; };
  BOOST_TEST(refuses(k1("D0"), scale, "'share' is needed for three hadrons"));
}

BOOST_AUTO_TEST_CASE(a_window_with_no_phase_space_is_refused) {
  const SemileptonicModel model = kpi().build();
  const auto refused = [&](const Window& window, std::string_view message) {
    return throws<InputError>([&] { WindowRates(model, window).rates(); }, message);
  };
  BOOST_TEST(refused({.mass = {0.1, 0.6}}, "mass from 0.1 to 0.6 has no phase space"));
  BOOST_TEST(refused({.mass = {1.8, 2}}, "mass runs from 0.628654 to 1.75918 GeV"));
  BOOST_TEST(refused({.mass = {1, 0.9}}, "mass from 1 to 0.9 has no phase space"));
  BOOST_TEST(refused({.q2 = {0, 0.01}}, "q2 from 0 to 0.01 has no phase space"));
  BOOST_TEST(refused({.q2 = {1.6, 2}}, "q2 from 1.6 to 2 has no phase space"));
  BOOST_TEST(refused({{1, 1.2}, {1, 1.2}}, "with q2 above 1 GeV^2 the mass is below 0.86484 GeV"));
  BOOST_TEST(throws<InputError>(
      [&] { averages(model.model, {1}, {{"mass", {1, 1.2}}, {"q2", {1, 1.2}}}, {.points = 1024}); },
      "mass from 1 to 1.2 and q2 from 1 to 1.2 has no rate"));
}

// A parent of 1 GeV and three massless bodies, with amplitudes 1 and 2i sqrt(s). Then s has the
// density 2 (1 - s) (1 + 4 s), whose area is 7/3, and t is uniform up to 1 - s.
Model toy_model() {
  const Momenta event({0, 0, 0});
  Model model{{{"X", 1}, {{"a"}, {"b"}, {"c"}}}};
  model.amplitudes = {{"flat", 1, {{1, 1}}}, {"root", Complex(0, 2), {{1, sqrt(event.s(0b011))}}}};
  model.variables = {{"s", event.s(0b011), {0, 1}}, {"t", event.s(0b110), {0, 1}}};
  return model;
}

constexpr IntegrationOptions few{.points = 1U << 16U};

// Closed form, within five standard deviations.
BOOST_AUTO_TEST_CASE(averages_are_weighted_with_the_rate) {
  const Model model = toy_model();
  const std::vector<Real> formulas{model.variable("s").formula, model.variable("t").formula};
  const std::vector<Estimate> means = averages(model, formulas, {}, few);
  BOOST_TEST(agrees(means.at(0), 3.0 / 7, 0.001));
  BOOST_TEST(agrees(means.at(1), 2.0 / 7, 0.001));
  BOOST_TEST(agrees(averages(model, formulas, {{"s", {-1, 0.5}}}, few).at(0), 9.0 / 34, 0.001));
}

// Closed form, within five standard deviations.
BOOST_AUTO_TEST_CASE(a_spectrum_shares_out_the_rate) {
  const auto flat = [](double s) { return 2 * s - s * s; };
  const auto root = [](double s) { return 4 * s * s - 8 * s * s * s / 3; };
  for (const double end : {1.0, 0.5}) {
    const Spectrum found = spectrum(toy_model(), "s", 4, {{"s", {-1, end}}}, few);
    const std::vector<double> edges{0, end / 4, end / 2, 3 * end / 4, end};
    BOOST_TEST(found.edges() == edges);
    double sum = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      const double first = (flat(edges[i + 1]) - flat(edges[i])) / (flat(end) + root(end));
      const double second = (root(edges[i + 1]) - root(edges[i])) / (flat(end) + root(end));
      BOOST_TEST(agrees(found.amplitudes.at(0).at(i), first, 0.001));
      BOOST_TEST(agrees(found.amplitudes.at(1).at(i), second, 0.001));
      BOOST_TEST(agrees(found.total.at(i), first + second, 0.001));
      sum += found.total[i].value;
    }
    BOOST_TEST(near(sum, 1));
  }
  BOOST_TEST(throws<InputError>([] { spectrum(toy_model(), "s", 0); }, "at least one bin"));
}

}  // namespace
}  // namespace recharm::testing
