// The expected values are closed forms, derived from helicity states and from three-vectors
// in rest frames. In them a vertex of wave L gives (2q)^L, each contraction of two spatial indices
// a minus sign, and a longitudinal polarisation the Lorentz factor gamma of its resonance.
#include <array>
#include <cmath>
#include <numbers>

#include "lib/amplitudes/model/integrals.h"
#include "lib/base/numerics/random.h"
#include "lib/testing/checks.h"
#include "lib/testing/hadronic_models.h"

namespace recharm::testing {
namespace {

using std::numbers::pi;

const std::vector<std::string> four{"K+", "pi-", "pi+", "pi0"};
const Decay decay = build_model(definition_of(four, {"D+{K+,pi-,pi+,pi0}"})).decay;
const std::vector<double> m = decay.masses();
const double parent = decay.parent.mass;

double scalar_product(const Vector& a, const Vector& b) { return -dot(a, b); }
double triple_z(const Vector& a, const Vector& b) { return a.x * b.y - a.y * b.x; }

std::array<double, 6> uniform(std::uint64_t index) {
  std::array<double, 6> numbers{};
  RandomStream(5, Purpose::integration).draw(index, numbers);
  return numbers;
}

Outcome has_spin_factor(const std::string& chain, const Event& event, double expected,
                        SWave s_wave = SWave::covariant) {
  HadronicDefinition definition = definition_of(
      event.size() == 4 ? four : std::vector<std::string>{"K+", "pi-", "pi+"}, {chain});
  definition.s_wave = s_wave;
  const Model model = build_model(definition);
  const Complex& formula = model.amplitudes[0].terms.at(0).spin_factor;
  auto values = values_at(in_other_frames(events_of(std::vector(5, event))), formula, model);
  values.push_back(values_at(events_of({event}), formula, model).at(0));
  for (std::size_t row = 0; row < values.size(); ++row) {
    if (std::abs(values[row] / expected - 1.0) < 1e-8) continue;
    return outcome(false, chain + " in frame " + std::to_string(row) + " is " +
                              std::to_string(values[row].real() / expected) + " of its value");
  }
  return true;
}

// Placeholders have any mass, and no law of flavour or C to obey.
std::string kaon_pair(const std::string& kind) { return "NonRes" + kind + "0{K+,pi-}"; }
std::string pion_pair(const std::string& kind) { return "NonRes" + kind + "+{pi+,pi0}"; }

std::string two_isobars(int wave, const std::string& first, const std::string& second) {
  return std::string("D+[") + "SPD"[wave] + "]{" + first + "," + second + "}";
}

BOOST_AUTO_TEST_CASE(three_bodies_follow_legendre_polynomials) {
  for (std::uint64_t point = 0; point < 4; ++point) {
    const std::array r = uniform(point);
    const double mass = 0.7 + r[0];
    const Event top = decayed({parent}, mass, m[2], {0, 0, 0, 1});
    const Event pair = decayed(top[0], m[0], m[1], direction(pi * r[1], 2 * pi * r[2]));
    const Event event{pair[0], pair[1], top[1]};
    const double gamma = top[0].e / mass;
    const double size = 4 * breakup(parent, mass, m[2]) * breakup(mass, m[0], m[1]);
    const double vector = -size * gamma * std::legendre(1, std::cos(pi * r[1]));
    const double tensor =
        size * size * (4 * gamma * gamma + 2) / 9 * std::legendre(2, std::cos(pi * r[1]));
    BOOST_TEST(has_spin_factor("D+{K(0)*(1430)0{K+,pi-},pi+}", event, 1));
    BOOST_TEST(has_spin_factor("D+{K*(892)0{K+,pi-},pi+}", event, vector));
    BOOST_TEST(has_spin_factor("D+{K*(892)0{pi-,K+},pi+}", event, -vector));
    BOOST_TEST(has_spin_factor("D+{pi+,K*(892)0{K+,pi-}}", event, -vector));
    BOOST_TEST(has_spin_factor("D+{K(2)*(1430)0{K+,pi-},pi+}", event, tensor));
    BOOST_TEST(has_spin_factor("D+{pi+,K(2)*(1430)0{K+,pi-}}", event, tensor));
  }
}

BOOST_AUTO_TEST_CASE(two_isobars_follow_their_helicity_amplitudes) {
  for (std::uint64_t point = 0; point < 4; ++point) {
    const std::array r = uniform(point);
    const double m1 = 0.65 + 0.4 * r[0];
    const double m2 = 0.3 + 0.5 * r[1];
    const double chi = 2 * pi * r[4];
    const Event event =
        two_pair_event(decay, m1, direction(pi * r[2], 0), m2, direction(pi - pi * r[3], chi));
    const double p = breakup(parent, m1, m2);
    const double g1 = std::hypot(1, p / m1);
    const double g2 = std::hypot(1, p / m2);
    // The product of the two longitudinal polarisations, and that of their spatial parts.
    const double full = (parent * parent - m1 * m1 - m2 * m2) / (2 * m1 * m2);
    const double spatial = g1 * g2;
    // The angular functions of helicity 0 and 1, for spin 1 (c, s) and for spin 2 (t, w).
    const double c1 = std::cos(pi * r[2]);
    const double c2 = std::cos(pi * r[3]);
    const double s1 = std::sin(pi * r[2]);
    const double s2 = std::sin(pi * r[3]);
    const double t1 = c1 * c1 - 1.0 / 3;
    const double t2 = c2 * c2 - 1.0 / 3;
    const double w1 = s1 * c1;
    const double w2 = s2 * c2;
    const double one = w1 * w2 * std::cos(chi);
    const double two = std::pow(s1 * s2, 2) / 2;
    const double across = two * std::cos(2 * chi) + t1 * t2 / 2;

    const auto check = [&](int j1, int j2, int wave, double expected,
                           SWave s_wave = SWave::covariant) {
      const std::string a = kaon_pair({"SVT"[j1]});
      const std::string b = pion_pair({"SVT"[j2]});
      expected *= std::pow(2 * breakup(m1, m[0], m[1]), j1) *
                  std::pow(2 * breakup(m2, m[2], m[3]), j2) * std::pow(2 * p, wave);
      BOOST_TEST(has_spin_factor(two_isobars(wave, a, b), event, expected, s_wave));
      // The other order gives (-1)^L, and (-1)^(j1 + j2 - L) from the Clebsch-Gordan coefficient.
      BOOST_TEST(has_spin_factor(two_isobars(wave, b, a), event, std::pow(-1, j1 + j2) * expected,
                                 s_wave));
    };
    check(0, 0, 0, 1);
    check(1, 0, 1, -g1 * c1);
    check(0, 1, 1, g2 * c2);
    check(2, 0, 2, (2 * g1 * g1 + 1) / 3 * t1);
    check(0, 2, 2, (2 * g2 * g2 + 1) / 3 * t2);
    check(1, 1, 0, full * c1 * c2 - s1 * s2 * std::cos(chi));
    check(1, 1, 0, spatial * c1 * c2 - s1 * s2 * std::cos(chi), SWave::rest_frame);
    check(2, 2, 0, full * full * t1 * t2 - 2 * full * one + across);
    // The spatial part of a moving tensor has a trace, which is left out.
    check(2, 2, 0,
          (spatial * spatial - (g1 * g1 - 1) * (g2 * g2 - 1) / 3) * t1 * t2 - 2 * spatial * one +
              across,
          SWave::rest_frame);
    for (const SWave any : {SWave::covariant, SWave::rest_frame}) {
      check(1, 1, 1, parent * s1 * s2 * std::sin(chi), any);
      check(1, 1, 2, -(2 * spatial * c1 * c2 + s1 * s2 * std::cos(chi)) / 3, any);
      check(2, 1, 1, -g1 * (full * t1 * c2 - w1 * s2 * std::cos(chi)), any);
      check(1, 2, 1, g2 * (full * c1 * t2 - s1 * w2 * std::cos(chi)), any);
      check(2, 1, 2, -parent * g1 * w1 * s2 * std::sin(chi), any);
      check(1, 2, 2, parent * g2 * s1 * w2 * std::sin(chi), any);
      check(2, 2, 1, parent * (full * w1 * w2 * std::sin(chi) - two * std::sin(2 * chi)), any);
      check(2, 2, 2, -(2 * spatial * (full * t1 * t2 - one) + full * one - across) / 3, any);
    }
  }
}

// D -> R pi0, with R -> isobar pi+ in the given wave.
std::string cascade(const std::string& kind, int isobar, int wave, bool isobar_first = true) {
  const std::string pair = kaon_pair({"SVT"[isobar]});
  return "D+{NonRes" + kind + "+[" + "SPD"[wave] + "]{" +
         (isobar_first ? pair + ",pi+" : "pi+," + pair) + "},pi0}";
}

// In the rest frame of R, the first vertex picks the z component of a vector and the zz component
// of a traceless tensor.
BOOST_AUTO_TEST_CASE(cascades_follow_three_vectors_in_the_rest_frame) {
  for (std::uint64_t point = 0; point < 4; ++point) {
    const std::array r = uniform(point);
    const double mass = 1.2 + 0.5 * r[0];
    const double pair = 0.65 + 0.4 * r[1];
    const Vector z{0, 0, 0, 1};
    const Vector k = direction(pi * r[2], 2 * pi * r[3]);
    const Vector u = direction(pi * r[4], 2 * pi * r[5]);
    const Event event = cascade_event(decay, mass, pair, k, u);
    const double p = breakup(parent, mass, m[3]);
    const double q = breakup(mass, pair, m[2]);
    const double gamma = std::hypot(1, p / mass);
    const std::array top{1.0, -2 * p * gamma, 4 * p * p * (2 * gamma * gamma + 1) / 3};

    // The isobar's vector e, and the action of its tensor E, stretched along its flight.
    const auto stretched = [&](const Vector& v) {
      return v + (std::hypot(1, q / pair) - 1) * scalar_product(k, v) * k;
    };
    const Vector e = stretched(u);
    const auto tensor = [&](const Vector& v) {
      return scalar_product(e, v) * e - (1.0 / 3) * stretched(stretched(v));
    };
    const double ke = scalar_product(k, e);
    const double kk = scalar_product(k, tensor(k));
    const double trace = tensor({0, 1, 0, 0}).x + tensor({0, 0, 1, 0}).y + tensor(z).z;

    const double inner = 2 * breakup(pair, m[0], m[1]);
    const auto check = [&](const std::string& kind, int spin, int isobar, int wave, double state) {
      const double expected =
          top.at(spin) * std::pow(2 * q, wave) * std::pow(inner, isobar) * state;
      BOOST_TEST(has_spin_factor(cascade(kind, isobar, wave), event, expected));
      BOOST_TEST(has_spin_factor(cascade(kind, isobar, wave, false), event,
                                 std::pow(-1, wave) * expected, SWave::rest_frame));
    };
    check("P", 0, 0, 0, 1);
    check("P", 0, 1, 1, -ke);
    check("P", 0, 2, 2, kk - trace / 3);
    check("A", 1, 0, 1, k.z);
    check("A", 1, 1, 0, e.z);
    check("A", 1, 1, 2, e.z / 3 - k.z * ke);
    check("A", 1, 2, 1, -tensor(k).z);
    check("V", 1, 1, 1, -mass * triple_z(k, e));
    check("V", 1, 2, 2, mass * triple_z(k, tensor(k)));
    check("T", 2, 1, 2, -mass * k.z * triple_z(k, e));
    check("T", 2, 2, 1, -mass * triple_z(k, tensor(z)));
    check("PT", 2, 0, 2, k.z * k.z - 1.0 / 3);
    check("PT", 2, 1, 1, k.z * e.z - ke / 3);
    check("PT", 2, 2, 0, tensor(z).z - trace / 3);
    check("PT", 2, 2, 2, (tensor(z).z + kk - trace / 3) / 3 - k.z * tensor(k).z);

    // With no isobar a vector is -m p1 x p2, as for the omega, and a pseudoscalar is constant.
    const Event bottom = decayed(Vector{std::hypot(pair, q)} + q * k, m[0], m[1], u);
    BOOST_TEST(has_spin_factor("D+{NonResV+{K+,pi-,pi+},pi0}", event,
                               top[1] * -mass * triple_z(bottom[0], bottom[1])));
    BOOST_TEST(has_spin_factor("D+{NonResP+{K+,pi-,pi+},pi0}", event, 1));
  }
}

// Each overlap is within six of its own errors of zero, of which there are over a hundred with 15
// degrees of freedom each. Those errors are below 1 %.
void check_orthogonal(const std::vector<std::string>& chains) {
  const Integrals integrals(build_model(definition_of(four, chains)), {.points = 1U << 17U});
  for (std::size_t j = 0; j < chains.size(); ++j) {
    for (std::size_t k = 0; k < j; ++k) {
      const auto [value, error] =
          integrals.estimate([&](const Overlaps& all) { return all.normalised(j, k).real(); });
      BOOST_TEST((std::abs(value) < 6 * error && error < 0.01),
                 chains[j] << " with " << chains[k] << ": " << value << " +- " << error);
    }
  }
}

// Two waves of one set of spins and parities, such as S and D, are orthogonal only at rest.
BOOST_AUTO_TEST_CASE(different_spins_or_parities_are_orthogonal) {
  check_orthogonal({cascade("P", 0, 0), cascade("P", 1, 1), cascade("P", 2, 2), cascade("A", 0, 1),
                    cascade("A", 1, 0), cascade("A", 2, 1), cascade("V", 1, 1), cascade("V", 2, 2),
                    cascade("T", 1, 2), cascade("T", 2, 1), cascade("PT", 0, 2),
                    cascade("PT", 1, 1), cascade("PT", 2, 0)});
  const auto pairs = [](int wave, const std::string& a, const std::string& b) {
    return two_isobars(wave, kaon_pair(a), pion_pair(b));
  };
  check_orthogonal({pairs(0, "S", "S"), pairs(1, "V", "S"), pairs(2, "T", "S"), pairs(0, "V", "V"),
                    pairs(1, "V", "V"), pairs(1, "T", "V"), pairs(2, "T", "V"), pairs(1, "T", "T"),
                    pairs(2, "T", "T")});
}

}  // namespace
}  // namespace recharm::testing
