// The expected values are closed forms in momenta and angles, from which the events are made.
#include <cmath>
#include <numbers>

#include "lib/testing/checks.h"
#include "lib/testing/hadronic_models.h"

namespace recharm::testing {
namespace {

constexpr double d_mass = 1.87;
constexpr double kaon_mass = 0.5;
constexpr double pion_mass = 0.14;
constexpr double pair_mass = 1.1;
constexpr double angle = 0.9;  // Between the kaon and the bachelor.
const double q_pair = breakup(pair_mass, kaon_mass, pion_mass);
const double p_star = breakup(d_mass, pair_mass, pion_mass);

HadronicDefinition with_resonance(int spin, double pole, const DalitzConventions& conventions,
                                  const std::string& chain = "D+{R{K+,pi-},pi+}") {
  HadronicDefinition definition = definition_of({"K+", "pi-", "pi+"}, {chain});
  definition.dalitz = conventions;
  definition.particles = {{.name = "D+", .numbers = {{"mass", {d_mass}}}},
                          {.name = "K+", .numbers = {{"mass", {kaon_mass}}}},
                          {.name = "pi+", .numbers = {{"mass", {pion_mass}}}},
                          {.name = "R",
                           .quantum_numbers = QuantumNumbers{spin, spin % 2 == 0 ? 1 : -1, 0},
                           .numbers = {{"mass", {pole}}, {"width", {0.2}}}}};
  return definition;
}

std::complex<double> amplitude_of(const HadronicDefinition& definition) {
  const Event top = decayed({d_mass}, pair_mass, pion_mass, {0, 0, 0, 1});
  const Event pair = decayed(top[0], kaon_mass, pion_mass, direction(std::numbers::pi - angle, 2));
  const Model model = build_model(definition);
  return values_at(in_other_frames(events_of({{pair[0], pair[1], top[1]}})),
                   model.amplitudes[0].value(), model)[0];
}

// From the spherical Hankel function, up to a constant.
double hankel_barrier(int spin, double x) {
  return 1 /
         (std::pow(x, spin + 1) * std::hypot(std::sph_bessel(spin, x), std::sph_neumann(spin, x)));
}

// The overlap of the states of helicity 0 in two frames, by Clebsch-Gordan coefficients.
double longitudinal_overlap(int spin, double gamma) {
  const auto factorial = [](int n) { return std::tgamma(n + 1); };
  double sum = 0;
  for (int k = 0; 2 * k <= spin; ++k)
    sum +=
        std::pow(2 * gamma, spin - 2 * k) / (std::pow(factorial(k), 2) * factorial(spin - 2 * k));
  return sum * std::pow(factorial(spin), 3) / factorial(2 * spin);
}

// At its pole a Breit-Wigner is i/(m0 G0), and each nominal barrier is 1.
BOOST_AUTO_TEST_CASE(each_angular_term_is_a_legendre_polynomial_times_its_momenta) {
  using enum SpinFactors;
  const double p = p_star * d_mass / pair_mass;
  const double gamma = std::hypot(p_star, pair_mass) / pair_mass;
  double monic = 1;
  for (int spin = 1; spin <= 4; ++spin) {
    monic *= spin / (2.0 * spin - 1);
    for (const auto& [form, factor] : {std::pair(zemach, monic * std::pow(4 * p * q_pair, spin)),
                                       {zemach_pole, monic * std::pow(4 * p * q_pair, spin)},
                                       {covariant, monic * std::pow(4 * p_star * q_pair, spin) *
                                                       longitudinal_overlap(spin, gamma)},
                                       {helicity, std::pow(p_star * q_pair, spin)},
                                       {legendre, 1}}) {
      BOOST_TEST_INFO_SCOPE("spin " << spin << ", form " << static_cast<int>(form));
      const auto term = [&, chosen = form](const char* chain) {
        HadronicDefinition definition = with_resonance(spin, pair_mass, {chosen}, chain);
        definition.barrier = BarrierNorm::nominal;
        return amplitude_of(definition).imag() * pair_mass * 0.2;
      };
      const double expected = factor * std::legendre(spin, std::cos(angle));
      const double sign = spin % 2 == 0 ? 1 : -1;
      BOOST_TEST(near(term("D+{R{K+,pi-},pi+}"), expected, 1e-9));
      BOOST_TEST(near(term("D+{R{pi-,K+},pi+}"), sign * expected, 1e-9));
      BOOST_TEST(near(term("D+{pi+,R{K+,pi-}}"), (form == covariant ? sign : 1) * expected, 1e-9));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_pole_in_a_zemach_term_adds_a_scalar_part) {
  const double pole = 0.9;
  const double z = 4 * p_star * d_mass / pair_mass * q_pair * std::cos(angle);
  const double scalar = (d_mass * d_mass - pion_mass * pion_mass) *
                        (kaon_mass * kaon_mass - pion_mass * pion_mass) *
                        (1 / (pole * pole) - 1 / (pair_mass * pair_mass));
  const std::complex<double> ratio =
      amplitude_of(with_resonance(1, pole, {SpinFactors::zemach_pole})) /
      amplitude_of(with_resonance(1, pole, {SpinFactors::zemach}));
  BOOST_TEST(near(ratio.real(), 1 + scalar / z, 1e-9));
}

// The whole amplitude, with the momenta at the pole that each convention gives.
BOOST_AUTO_TEST_CASE(the_barriers_follow_their_conventions) {
  using enum OutsidePole;
  const double low = kaon_mass + pion_mass;
  const double high = d_mass - pion_mass;
  const auto modulus_of = [](double mass, double first, double second) {
    return std::sqrt(std::abs((mass * mass - std::pow(first + second, 2)) *
                              (mass * mass - std::pow(first - second, 2)))) /
           (2 * mass);
  };
  for (int spin = 1; spin <= 4; ++spin) {
    for (const auto& [pole, rule] : {std::pair(0.9, modulus),
                                     {0.9, effective_mass},
                                     {0.9, zero},
                                     {1.8, modulus},
                                     {1.8, zero},
                                     {1.8, effective_mass},
                                     {0.6, effective_mass}}) {
      const bool is_moved = rule == effective_mass && (pole < low || pole > high);
      const double mass =
          is_moved
              ? low + (high - low) * (1 + std::tanh((pole - (low + high) / 2) / (high - low))) / 2
              : pole;
      const double q0 = modulus_of(mass, kaon_mass, pion_mass);
      const double p0 = rule == zero && pole > high ? 1e-7 : modulus_of(d_mass, mass, pion_mass);
      const double own = hankel_barrier(spin, 1.5 * q_pair) / hankel_barrier(spin, 1.5 * q0);
      const double width = 0.2 * pole / pair_mass * std::pow(q_pair / q0, 2 * spin + 1) * own * own;
      for (const BachelorFrame frame : {BachelorFrame::parent, BachelorFrame::resonance}) {
        BOOST_TEST_INFO_SCOPE(spin << " " << pole << " " << static_cast<int>(rule)
                                   << static_cast<int>(frame));
        const bool is_boosted = frame == BachelorFrame::resonance;
        const double parents =
            hankel_barrier(spin, 5 * p_star * (is_boosted ? d_mass / pair_mass : 1)) /
            hankel_barrier(spin, 5 * p0 * (is_boosted ? d_mass / mass : 1));
        const std::complex<double> expected =
            std::legendre(spin, std::cos(angle)) * own * parents /
            std::complex(pole * pole - pair_mass * pair_mass, -pole * width);
        HadronicDefinition definition =
            with_resonance(spin, pole, {SpinFactors::legendre, frame, rule});
        definition.barrier = BarrierNorm::nominal;
        BOOST_TEST(std::abs(amplitude_of(definition) / expected - 1.0) < 1e-9);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_high_spin_needs_three_bodies) {
  HadronicDefinition definition = with_resonance(3, 1, {}, "D+{R{K+,pi-},NonResS+{pi+,pi0}}");
  definition.daughters.emplace_back("pi0");
  BOOST_TEST(throws<InputError>([&] { build_model(definition); }, "R has spin 3, and only a"));
}

}  // namespace
}  // namespace recharm::testing
