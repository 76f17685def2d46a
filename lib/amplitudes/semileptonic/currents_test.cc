// The models against a construction that shares nothing with them: covariant currents with form
// factors and the epsilon tensor, in a trace of explicit Dirac matrices. It has no axes or angles,
// so it also holds on the edges of phase space. Every expected value in this file comes from it.
#include <array>
#include <functional>
#include <numbers>

#include "lib/amplitudes/model/values.h"
#include "lib/testing/semileptonic_models.h"

namespace recharm::testing {
namespace {

using namespace std::complex_literals;
using std::numbers::pi;
using Number = std::complex<double>;
using Current = FourVector<Number>;
using Matrix = std::array<std::array<Number, 4>, 4>;

Current lifted(const Vector& v) { return {v.e, v.x, v.y, v.z}; }

// The vector times the Dirac matrices in the chiral basis, plus `scalar` and `axial` gamma5.
Matrix slash(const Current& v, double scalar = 0, double axial = 0) {
  return {{{scalar - axial, 0, v.e - v.z, -v.x + 1i * v.y},
           {0, scalar - axial, -v.x - 1i * v.y, v.e + v.z},
           {v.e + v.z, v.x - 1i * v.y, scalar + axial, 0},
           {v.x + 1i * v.y, v.e - v.z, 0, scalar + axial}}};
}

Number trace(const std::vector<Matrix>& factors) {
  Matrix product = slash({}, 1);
  for (const Matrix& factor : factors) {
    Matrix next{};
    for (std::size_t n = 0; n < 64; ++n) {
      next[n / 16][n % 4] += product[n / 16][n / 4 % 4] * factor[n / 4 % 4][n % 4];
    }
    product = next;
  }
  return product[0][0] + product[1][1] + product[2][2] + product[3][3];
}

// eps^{mu a b c} with eps^{0123} = -1, from tr(gamma5 gamma^mu a b c) = 4i eps^{mu a b c}.
Current epsilon(const Current& a, const Vector& b, const Vector& c) {
  const auto part = [&](const Current& unit) {
    return trace({slash({}, 0, 1), slash(unit), slash(a), slash(lifted(b)), slash(lifted(c))}) / 4i;
  };
  return {part({1}), part({0, -1}), part({0, 0, -1}), part({0, 0, 0, -1})};
}

// |M|^2 / 2 m_D for M = ubar(nu) H (1 - gamma5) v(l) / sqrt 2, summed over the spins.
double rate_of(const Current& h, const Event& event, const Decay& decay) {
  const std::size_t lepton = event.size() - 2;
  const Current conjugate{conj(h.e), conj(h.x), conj(h.y), conj(h.z)};
  const Matrix left = slash({}, 1, -1);
  const Number sum =
      trace({slash(lifted(event.back())), slash(h), left,
             slash(lifted(event[lepton]), -decay.daughters[lepton].mass), slash(conjugate), left});
  return sum.real() / (4 * decay.parent.mass);
}

// The first step: the D goes into hadrons of momentum p, and a W of momentum q.
struct Transition {
  Transition(const Event& event, const FormFactorSettings& given) : settings(&given) {
    for (std::size_t i = 0; i + 2 < event.size(); ++i) p = p + event[i];
    q = event[event.size() - 2] + event.back();
    parent = std::sqrt(mass_squared(p + q));
    m = std::sqrt(mass_squared(p));
    q2 = mass_squared(q);
  }

  double number(const std::string& key) const { return settings->numbers.at(key).value; }

  double shape(const std::string& pole) const {
    const double x = q2 / std::pow(number(pole), 2);
    if (settings->shape == FormFactorShape::pole) return 1 / (1 - x);
    if (settings->shape != FormFactorShape::series) return 1 / (1 - x) / (1 - number("slope") * x);
    const double cut = std::pow(parent + m, 2);
    const double t0 = cut * (1 - std::sqrt(1 - std::pow(parent - m, 2) / cut));
    const auto z = [&](double t) {
      return (t0 - t) / std::pow(std::sqrt(cut - t) + std::sqrt(cut - t0), 2);
    };
    return (1 + number("slope") * (z(q2) - z(0))) / (1 - x);
  }

  // The terms in p_D + p.
  Current sum() const {
    return lifted(settings->timelike == Timelike::along_hadrons ? 2 * p : 2 * p + q);
  }

  // The term in q, which takes q.H from A3 to A0, or from f+ to f0.
  Current with_timelike(const Current& h, double main, bool is_scalar) const {
    double ratio = 1;
    if (settings->timelike == Timelike::pole) {
      ratio = 1 / (1 - q2 / std::pow(number("timelike_pole"), 2)) / main;
    }
    if (settings->timelike == Timelike::none) ratio = 0;
    if (settings->timelike == Timelike::none_for_scalars && is_scalar) ratio = 0;
    return h + (ratio - 1) * dot(h, lifted(q)) / q2 * lifted(q);
  }

  // The scale of r_S in arXiv:2403.10877 has the factor 1/2.
  Current scalar() const {
    const double f = shape("axial_pole");
    return with_timelike(f / 2 * sum(), f, true);
  }

  // The s quark is left-handed, so helicity -1 must dominate if V/A1 > 0. Along +z it has the
  // conjugate polarisation e = (0, 1, i, 0), for which i eps^{mu e p_D p} = +m_D |p| e.
  Current vector(const Current& e) const {
    const double a1 = shape("axial_pole");
    const double a2 = number("r_2") * a1;
    const double v = number("r_v") * shape("vector_pole");
    const Current h = (parent + m) * a1 * e - a2 / (parent + m) * dot(e, lifted(q)) * sum() +
                      2i * v / (parent + m) * epsilon(e, p + q, p);
    return with_timelike(h, a1, false);
  }

  // Eq. (13) of arXiv:2503.02196. Against its first term A has the other sign than V above.
  Current axial(const Current& j) const {
    const double v1 = shape("vector_pole");
    const double v2 = number("r_v") * v1;
    const double a = number("r_a") * shape("axial_pole");
    const Number along = dot(j, lifted(p)) / (m * m);
    const Current h = 2i * a / (parent - m) * epsilon(j, p + q, p) -
                      v1 * (m - parent) * (along * lifted(p) - j) -
                      v2 / (parent - m) * (along * dot(p, q) - dot(j, lifted(q))) * sum();
    return with_timelike(h, v1, false);
  }

  const FormFactorSettings* settings;
  Vector p;
  Vector q;
  double parent = 0;
  double m = 0;
  double q2 = 0;
};

// Two of the hadrons.
struct Pair {
  Pair(const Event& event, const Decay& decay, std::size_t i, std::size_t j)
      : first(decay.daughters[i].mass),
        second(decay.daughters[j].mass),
        p(event[i] + event[j]),
        t(transverse(event[i] - event[j], p)),
        m(std::sqrt(mass_squared(p))),
        k(momentum_in(m, first, second)) {}

  static double barrier(int wave, double momentum, double radius) {
    const double z = std::pow(momentum * radius, 2);
    return 1 / std::sqrt(std::array{1.0, 1 + z, 1 + z / 3 + z * z / 9}.at(wave));
  }
  double barrier_ratio(int wave, double pole, double radius) const {
    return barrier(wave, k, radius) / barrier(wave, breakup(pole, first, second), radius);
  }
  Number propagator(int wave, double pole, double width, double radius) const {
    const double running = width * std::pow(k / breakup(pole, first, second), 2 * wave + 1) *
                           (pole / m) * std::pow(barrier_ratio(wave, pole, radius), 2);
    return 1.0 / (pole * pole - m * m - 1i * pole * running);
  }
  // The coupling of e.t has B G = g^2 k^3 / (6 pi m^2), and that of t.e.t has 4 g^2 k^5 / (15 pi m^2).
  Number resonance(int wave, double pole, double width, double share) const {
    const double g2 = (wave == 1 ? 6 : 3.75) * pi * pole * pole * width * share /
                      std::pow(breakup(pole, first, second), 2 * wave + 1);
    return std::sqrt(g2) * barrier_ratio(wave, pole, 3.07) * propagator(wave, pole, width, 3.07);
  }
  Number s_wave() const {
    const Number resonant = propagator(0, 1.425, 0.27, 0);
    const double rise =
        1 + 0.08 * std::sqrt(std::max(std::pow(std::min(m, 1.425) / (first + second), 2) - 1, 0.0));
    return std::polar(m < 1.425 ? rise : rise * 1.425 * 0.27 * std::abs(resonant),
                      std::atan2(k, 1 / 1.71 - 0.81 * k * k / 2) + std::arg(resonant));
  }

  double first;
  double second;
  Vector p;
  Vector t;
  double m;
  double k;
};

using Construction = std::function<Current(const Transition&, const Event&, const Model&)>;

// \param share of the decays into K pi, that of these charges
Construction kpi_current(double share = 1.0 / 3) {
  return [share](const Transition& to, const Event& event, const Model& model) {
    const Pair pair(event, model.decay, 0, 1);
    const std::vector<Number> c = model.couplings();
    Current e = pair.resonance(1, 0.89289, 0.04765, share) * lifted(pair.t);
    if (c.size() == 4) {
      const Vector tensor_q =
          dot(pair.t, to.q) * pair.t - mass_squared(pair.t) / 3 * transverse(to.q, to.p);
      e = e + c[2] * pair.resonance(1, 1.42, 0.232, share) * lifted(pair.t) +
          c[3] * pair.resonance(2, 1.427, 0.1, share) / to.parent * lifted(tensor_q);
    }
    return to.vector(e) + c[1] * pair.s_wave() * to.scalar();
  };
}

Current k1_current(const Transition& to, const Event& event, const Model& model) {
  const std::vector<Number> c = model.couplings();
  const auto fixed_width = [](double m, double pole, double width) {
    return 1.0 / (pole * pole - m * m - 1i * pole * width);
  };
  const Pair pions(event, model.decay, 1, 2);
  const Pair kaon(event, model.decay, 1, 0);
  const Vector r = transverse(kaon.p - event[2], to.p);
  const double k = momentum_in(to.m, kaon.m, model.decay.daughters[2].mass);
  const Vector d_wave = dot(r, kaon.t) * r - mass_squared(r) / 3 * transverse(kaon.t, to.p);
  const Number kstar = Pair::barrier(1, kaon.k, 3) * kaon.propagator(1, 0.89555, 0.0473, 3);
  const Number rho_omega = -std::sqrt(0.5) * pions.propagator(1, 0.775, 0.147, 3) +
                           c[3] * fixed_width(pions.m, 0.783, 0.0087);
  const Current j = rho_omega * Pair::barrier(1, pions.k, 3) * lifted(pions.t) -
                    std::numbers::sqrt2 * kstar *
                        (c[1] * lifted(kaon.t) + c[2] * Pair::barrier(2, k, 3) * lifted(d_wave)) +
                    c[4] * Pair::barrier(1, k, 3) * kaon.propagator(0, 1.425, 0.27, 0) * lifted(r);
  return to.axial(fixed_width(to.m, 1.271, 0.168) * j +
                  c[5] * kstar * fixed_width(to.m, 1.403, 0.174) * lifted(kaon.t));
}

// At each event to 1e-8 of the intensity, and `floor`. By default at random ones in moving frames.
Outcome matches(const Recipe& recipe, const Construction& current, Events events = {},
                double floor = 0) {
  const Model model = recipe.build().model;
  if (events.size() == 0) events = in_other_frames(flat_events(model, 100));
  const ModelValues values(model, events);  // It throws if any amplitude is not finite.
  for (std::size_t row = 0; row < events.size(); ++row) {
    Event event(events.particles());
    for (std::size_t i = 0; i < event.size(); ++i) event[i] = events.momentum(row, i);
    const Current h = current({event, recipe.settings.form_factors}, event, model);
    const double expected = rate_of(h, event, model.decay);
    Outcome result = within(values.intensity()[row], expected, 1e-8 * std::abs(expected) + floor);
    if (result) continue;
    result.message() << " at event " << row << " of " << to_string(model.decay);
    return result;
  }
  return true;
}

BOOST_AUTO_TEST_CASE(each_timelike_option_and_shape_is_its_covariant_current) {
  for (const std::string lepton : {"mu", "e"}) {
    const auto check = [&](FormFactorShape shape, Timelike timelike) {
      for (auto [recipe, current] : {std::pair(kpi(lepton), kpi_current()),
                                     std::pair(kpi_with_tensor(lepton), kpi_current()),
                                     std::pair(rich_k1(lepton), Construction(k1_current))}) {
        recipe.settings.form_factors.shape = shape;
        recipe.settings.form_factors.timelike = timelike;
        recipe.set_form_factors({{"timelike_pole", 1.97}, {"slope", 0.8}});
        BOOST_TEST_INFO("shape " << int(shape) << ", timelike " << int(timelike));
        BOOST_TEST(matches(recipe, current));
      }
    };
    using enum Timelike;
    for (const Timelike option : {minimal, pole, along_hadrons, none, none_for_scalars}) {
      check(FormFactorShape::pole, option);
    }
    check(FormFactorShape::modified_pole, minimal);
    check(FormFactorShape::series, pole);
  }
}

// The shares are squared Clebsch-Gordan coefficients, and half of the neutral kaons are K0S.
BOOST_AUTO_TEST_CASE(other_charges_have_their_isospin_shares) {
  const auto mode = [](const std::string& parent, const std::string& kaon,
                       const std::string& pion) {
    const std::string rest = (parent == "D+" ? "bar0{" : "bar-{") + kaon + "," + pion + "}";
    return kpi_recipe(parent, {kaon, pion, "mu+", "numu0"},
                      {"K*(892)" + rest, "K(0)*(1430)" + rest});
  };
  BOOST_TEST(matches(mode("D+", "K-", "pi+"), kpi_current(2.0 / 3)));
  BOOST_TEST(matches(mode("D+", "K0S0", "pi0"), kpi_current(1.0 / 6)));
  BOOST_TEST(matches(mode("D0", "K0S0", "pi-"), kpi_current(1.0 / 3)));
}

// Typical intensities are 1 to 1000, and the root of a rounding error is 1e-8, so 1e-5 is allowed.
BOOST_AUTO_TEST_CASE(the_edges_of_phase_space_have_their_limits) {
  for (const std::string lepton : {"mu", "e"}) {
    for (const auto& [recipe, current] : {std::pair(kpi_with_tensor(lepton), kpi_current()),
                                          std::pair(rich_k1(lepton), Construction(k1_current))}) {
      const Events at_rest = events_of(events_on_edges(recipe.build().model.decay));
      BOOST_TEST(matches(recipe, current, at_rest, 1e-5));
      BOOST_TEST(matches(recipe, current, in_other_frames(at_rest), 1e-5));
    }
  }
}

// Leptons along the recoil span no plane with it, so Currents takes one from a fixed vector.
BOOST_AUTO_TEST_CASE(collinear_momenta_may_lie_along_that_fixed_vector) {
  const Events events = events_of({event_at(kpi().build().model.decay, {0.9, 0.3, 0, -1, 0})});
  const auto turned = [](std::size_t /*row*/, const Vector& p) {
    return Vector{p.e} + p.x * Vector{0, 0.8, -0.6, 0} + p.z * Vector{0, 0.36, 0.48, 0.8};
  };
  BOOST_TEST(matches(kpi(), kpi_current(), changed(events, turned)));
}

}  // namespace
}  // namespace recharm::testing
