#include "lib/amplitudes/semileptonic/window_rates.h"

#include <numbers>

#include "lib/amplitudes/model/values.h"
#include "lib/amplitudes/semileptonic/observables.h"
#include "lib/amplitudes/semileptonic/semileptonic_model.h"
#include "lib/testing/semileptonic_models.h"

namespace recharm::testing {
namespace {

using std::numbers::pi;

constexpr double parent = 1.86484;
constexpr double kaon = 0.493677;
constexpr double pion = 0.13957039;
constexpr double pi0 = 0.1349768;
constexpr double muon = 0.1056583755;

double sq(double x) { return x * x; }

Estimate rate_in(const SemileptonicModel& model, const Window& window = {}) {
  return WindowRates(model, window).estimate([&](const Rates& rates) {
    return rates.all.rate(model.model.couplings());
  });
}

Estimate named(const std::vector<Observable>& all, const std::string& name) {
  return all.at(std::ranges::find(all, name, &Observable::name) - all.begin()).estimate;
}

// The textbook rate of D0 -> V l nu or A l nu in helicity amplitudes, over G^2 |V|^2 F(0)^2. With
// `is_asymmetry`, the rate with the lepton forward less that with it backward.
struct Textbook {
  double lepton = muon;
  bool is_axial = false;
  bool is_asymmetry = false;

  double at(double m, double q2) const {
    const double p = momentum_in(parent, m, std::sqrt(q2));
    const double vector_pole = 1 / (1 - q2 / sq(2.1));
    const double axial_pole = 1 / (1 - q2 / sq(2.5));
    const double scale = is_axial ? parent - m : parent + m;
    const double a1 = is_axial ? vector_pole : axial_pole;
    const double a2 = (is_axial ? -0.043 : 0.76) * a1;
    const double v = is_axial ? 0.112 * axial_pole : 1.37 * vector_pole;
    const double plus = scale * a1 - 2 * parent * p * v / scale;
    const double minus = scale * a1 + 2 * parent * p * v / scale;
    const double zero = ((sq(parent) - sq(m) - q2) * scale * a1 - sq(2 * parent * p) * a2 / scale) /
                        (2 * m * std::sqrt(q2));
    const double time =
        parent * p * (scale * a1 - (sq(parent) - sq(m)) * a2 / scale) / (m * std::sqrt(q2));
    const double delta = sq(lepton) / q2;
    const double sum =
        is_asymmetry ? 0.75 * (sq(plus) - sq(minus) - 2 * delta * zero * time)
                     : (1 + delta / 2) * (sq(plus) + sq(minus) + sq(zero)) + 1.5 * delta * sq(time);
    return p * q2 * sq(1 - delta) * sum / (96 * pi * pi * pi * sq(parent));
  }

  // In the logarithm of q^2, or the rule would step over the threshold of an electron.
  double width(double m, const Interval& q2 = {0, 4}) const {
    return integrate([&](double x) { return std::exp(x) * at(m, std::exp(x)); },
                     std::log(std::max({q2.low, sq(lepton), 1e-20})),
                     std::log(std::min(q2.high, sq(parent - m))), {.relative_tolerance = 1e-10})
        .value;
  }

  // Folded with the spectral function of K*(892)- -> K- pi0, which is a third of its decays.
  double kstar(const Window& window = {}) const {
    const auto folded = [&](double m) {
      const double k = momentum_in(m, kaon, pi0);
      const double k0 = breakup(0.89289, kaon, pi0);
      const double mass_width = 0.89289 * 0.04765 * std::pow(k / k0, 3) * (0.89289 / m) *
                                (1 + sq(3.07 * k0)) / (1 + sq(3.07 * k));
      return 2 * m * width(m, window.q2) * mass_width / (3 * pi) /
             (sq(sq(0.89289) - sq(m)) + sq(mass_width));
    };
    const double highest = parent - std::sqrt(std::max(window.q2.low, sq(lepton)));
    return integrate(folded, std::max(window.mass.low, kaon + pi0),
                     std::min(window.mass.high, highest), {.peaks = {{0.89289, 0.04765}}})
        .value;
  }
};

Recipe first_alone(Recipe recipe) {
  recipe.definition.amplitudes.resize(1);
  return recipe;
}

// Closed form, integrated adaptively to 1e-9. The error must cover the difference, and be small.
BOOST_AUTO_TEST_CASE(two_hadrons_agree_with_nested_integrals_within_their_error) {
  for (const auto& [lepton, mass] : {std::pair("mu", muon), std::pair("e", 0.00051099895)}) {
    const SemileptonicModel model = first_alone(kpi(lepton)).build();
    for (const Window& window : {Window{}, Window{{0.8, 1}, {0.2, 0.9}}, Window{{1.2, 9}, {0, 0.1}},
                                 Window{.q2 = {1.1, 9}}}) {
      const double expected = Textbook{mass}.kstar(window);
      const auto [value, error] = rate_in(model, window);
      BOOST_TEST(within(value, expected, error + 2e-9 * expected));
      BOOST_TEST(error < 1e-6 * value);
    }
  }
}

// K1 -> rho K in S wave alone, with a constant width of the rho, and 40 % of the K1's decays.
Recipe plain_k1(double width) {
  Recipe recipe = first_alone(k1("D0", "mu"));
  recipe.definition.radius = {0};
  recipe.set("rho(770)0", {{"mass", 0.775}, {"width", 0.147}}, "constant-width");
  recipe.set("K(1)(1270)bar-", {{"mass", 1.271}, {"width", width}}, "constant-width");
  recipe.settings.absolute = {.fermi_constant = {1}, .ckm = {1}, .share = Setting{0.4}};
  return recipe;
}

// Closed form: the mean of |J|^2 over the rho's angle is 4 k^2 (1 + p^2 / 3 m^2) |BW|^2.
BOOST_AUTO_TEST_CASE(three_hadrons_agree_with_nested_integrals_within_their_error) {
  const auto decay = [](double mass) {
    const auto at = [&](double m) {
      const double k = momentum_in(m, pion, pion);
      const double p = momentum_in(mass, m, kaon);
      return p / mass * k * sq(k) * (1 + sq(p / m) / 3) /
             (sq(sq(0.775) - sq(m)) + sq(0.775 * 0.147));
    };
    return integrate(at, 2 * pion, mass - kaon).value;
  };
  const auto folded = [&](double m) {
    return 2 * m * Textbook{muon, true}.width(m) * 1.271 * 0.168 * decay(m) / pi /
           (sq(sq(1.271) - sq(m)) + sq(1.271 * 0.168));
  };
  const SemileptonicModel model = plain_k1(0.168).build();
  for (const Interval mass : {Interval{kaon + 2 * pion, parent - muon}, Interval{1.1, 1.3}}) {
    const double expected = 0.4 / decay(1.271) * integrate(folded, mass.low, mass.high).value;
    const auto [value, error] = rate_in(model, {mass});
    BOOST_TEST(near(value * rate_unit(model), expected, error / value + 2e-9));
    BOOST_TEST(error < 3e-4 * value);
  }
}

// Closed form. The tails of a width of 1 keV change the rate by less than 1e-4.
BOOST_AUTO_TEST_CASE(a_narrow_resonance_has_the_textbook_rate) {
  Recipe vector = first_alone(kpi());
  vector.set("K*(892)bar-", {{"mass", 0.89289}, {"width", 1e-6}});
  vector.settings.absolute = {{}, {2}, {3}, {5}, {7}, {11}};
  const std::vector<Observable> rates = observables(vector.build(), {}, {.points = 1024}).rates;
  const double expected = sq(2 * 3 * 5) * Textbook{}.width(0.89289) / 3;
  BOOST_TEST(near(named(rates, "rate").value, expected, 1e-4));
  BOOST_TEST(near(named(rates, "branching_fraction").value, expected * 7 / 11, 1e-4));

  const SemileptonicModel axial = plain_k1(1e-6).build();
  BOOST_TEST(
      near(rate_in(axial).value * rate_unit(axial), 0.4 * Textbook{muon, true}.width(1.271), 1e-4));
}

// Closed form. The terms in the mass go as its square, which is 1e-12 GeV^2.
BOOST_AUTO_TEST_CASE(a_light_lepton_has_the_massless_rate_and_one_helicity) {
  Recipe recipe = first_alone(kpi());
  recipe.set("mu+", {{"mass", 1e-6}});
  const SemileptonicModel model = recipe.build();
  BOOST_TEST(near(rate_in(model).value, Textbook{0}.kstar(), 1e-7));
  const ModelValues values(model.model,
                           events_of({event_at(model.model.decay, {0.9, 0.3, 0.5, -0.4, 1})}));
  BOOST_TEST(std::norm(values.amplitude(0, 0, 1)) < 1e-10 * std::norm(values.amplitude(0, 0, 0)));
}

// The mean of `f(row)`, with its standard deviation.
template <typename Function>
Estimate mean_of(const Events& events, const Function& f) {
  const auto count = static_cast<double>(events.size());
  double sum = 0;
  double squares = 0;
  for (std::size_t row = 0; row < events.size(); ++row) {
    sum += f(row) / count;
    squares += sq(f(row)) / count;
  }
  return {sum, std::sqrt((squares - sq(sum)) / count)};
}

// arXiv:2403.10877 takes the angle between the neutrino and the D in the frame of the leptons.
// Closed form: the asymmetry is negative, for the anti-D too. Five standard deviations are allowed.
BOOST_AUTO_TEST_CASE(the_lepton_flies_backward_for_both_charges) {
  const double expected = Textbook{.is_asymmetry = true}.kstar() / Textbook{}.kstar();
  BOOST_TEST(expected < -0.2);
  for (const Recipe& recipe : {kpi(), anti_kpi()}) {
    const SemileptonicModel model = first_alone(recipe).build();
    const Events events = generate(model.model, {.events = 10000}).events;
    const auto side = [&](std::size_t row) {
      const Vector w = events.momentum(row, 2) + events.momentum(row, 3);
      const Vector neutrino = in_rest_frame(events.momentum(row, 3), w);
      const Vector d = in_rest_frame({parent}, w);
      return neutrino.x * d.x + neutrino.y * d.y + neutrino.z * d.z > 0 ? 1.0 : -1.0;
    };
    BOOST_TEST(agrees(mean_of(events, side), expected, 0.01));
    const Observables all = observables(model, {}, {.points = 1U << 16U});
    BOOST_TEST(agrees(named(all.angular, "forward_backward"), expected, 0.005));
  }
}

// WindowRates has the angles integrated analytically, and the others use the full amplitudes. Five
// standard deviations are allowed.
BOOST_AUTO_TEST_CASE(events_and_integrals_agree_with_the_reduced_rate) {
  for (const Recipe& recipe : {kpi_with_tensor("mu"), kpi_with_tensor("e"), k1("D+")}) {
    const SemileptonicModel built = recipe.build();
    const Model& model = built.model;
    const Couplings c = model.couplings();
    const Rates rates = WindowRates(built).rates();
    const Integrals integrals(model, {.points = 1U << 17U});
    const Events events = generate(model, {.events = 40000}).events;
    const ModelValues values(model, events);
    for (std::size_t j = 0; j < c.size(); ++j) {
      for (std::size_t k = 0; k <= j; ++k) {
        const double largest = 0.02 * std::sqrt(rates.all.norm(j) * rates.all.norm(k));
        const auto real = [&](const Overlaps& all) { return all(j, k).real(); };
        const auto imaginary = [&](const Overlaps& all) { return j == k ? 0 : all(j, k).imag(); };
        BOOST_TEST(agrees(integrals.estimate(real), real(rates.all), largest));
        if (j != k)
          BOOST_TEST(agrees(integrals.estimate(imaginary), imaginary(rates.all), largest));
      }
      const auto own = [&](std::size_t row) {
        return (std::norm(c[j] * values.amplitude(j, row, 0)) +
                std::norm(c[j] * values.amplitude(j, row, 1))) /
               values.intensity()[row];
      };
      const double fraction = fraction_of({j}, c, rates);
      BOOST_TEST(agrees(mean_of(events, own), fraction, 0.1 * fraction));
    }

    const std::vector<double> mass = variable_at(events, "mass", model);
    const std::vector<double> q2 = variable_at(events, "q2", model);
    for (const Window& window : {Window{.mass = {1.1, 1.3}}, Window{{0.85, 1.25}, {0.15, 0.4}}}) {
      const auto inside = [&](std::size_t row) {
        return window.mass.contains(mass[row]) && window.q2.contains(q2[row]) ? 1.0 : 0.0;
      };
      BOOST_TEST(
          agrees(mean_of(events, inside), rate_in(built, window).value / rates.all.rate(c), 0.006));
    }

    // A massless lepton has sin^2 for helicity 0, and (1 +- cos)^2 for helicity +-1.
    if (built.reduced->lepton_mass > 0.001) continue;
    const std::vector<double> cosine = variable_at(events, "cos_theta_l", model);
    const auto share = [&](int i) { return rates.by_helicity.at(i).rate(c) / rates.all.rate(c); };
    BOOST_TEST(agrees(mean_of(events, [&](std::size_t row) { return 2 - 5 * sq(cosine[row]); }),
                      share(1), 0.02));
    BOOST_TEST(agrees(mean_of(events, [&](std::size_t row) { return 2 * cosine[row]; }),
                      share(2) - share(0), 0.02));
  }
}

// Snapshots, with |Vcs| = 0.97349 and A1(0) = 1. The asymmetries may differ by five standard
// deviations and their rounding.
BOOST_AUTO_TEST_CASE(k_pi_keeps_its_observables) {
  Recipe recipe = kpi();
  recipe.settings.absolute = {.fermi_constant = {1.1663787e-5}, .ckm = {0.97349}};
  const SemileptonicModel model = recipe.build();
  const Overlaps all = WindowRates(model).rates().all;
  BOOST_TEST(near(rate_unit(model) * all.rate({1, 0}), 2.675806e-14, 1e-6));
  BOOST_TEST(near(rate_unit(model) * all.rate({0, -8.4}), 1.785280e-15, 1e-6));

  const SemileptonicModel relative = kpi().build();
  for (const auto& [mass, expected] :
       {std::pair(Interval{0, 0.89289}, -0.201), std::pair(Interval{0.89289, 2}, 0.015)}) {
    const Observables found = observables(relative, {mass}, {.points = 1U << 18U});
    BOOST_TEST(agrees(named(found.angular, "hadron_asymmetry"), expected, 0.002, 0.0005));
  }
}

// Snapshots, to their last digit. The fractions and A'_ud may differ by five of their integration
// errors more.
BOOST_AUTO_TEST_CASE(k1_keeps_its_observables) {
  for (const auto& [name, rho, kstar, up_down] :
       {std::tuple("D+", 0.7933, 0.1094, -0.065), std::tuple("D0", 0.7175, 0.1946, -0.039)}) {
    const SemileptonicModel model = k1(name).build();
    const WindowRates whole(model);
    const auto fraction = [&](const std::vector<std::size_t>& members) {
      return whole.estimate(
          [&](const Rates& rates) { return fraction_of(members, model.model.couplings(), rates); });
    };
    BOOST_TEST(agrees(fraction({0}), rho, 3e-4, 5e-5));
    BOOST_TEST(agrees(fraction({1, 2}), kstar, 3e-4, 5e-5));

    const Observables found = observables(model, {{1.1, 1.3}}, {.points = 1U << 19U});
    BOOST_TEST(agrees(named(found.angular, "up_down"), up_down, 0.005, 0.0005));
    const double longitudinal = named(found.polarisations, "longitudinal").value;
    BOOST_TEST(within(longitudinal, 0.651, 0.001));
    BOOST_TEST(within(named(found.polarisations, "plus").value / longitudinal, 0.110, 0.001));
    BOOST_TEST(within(named(found.polarisations, "minus").value / longitudinal, 0.426, 0.001));
  }
}

}  // namespace
}  // namespace recharm::testing
