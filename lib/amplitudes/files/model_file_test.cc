// The expected values are those written in the files, or closed forms in them.
#include "lib/amplitudes/files/model_file.h"

#include <cmath>
#include <numbers>
#include <sstream>

#include <fmt/core.h>

#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/base/io/text.h"
#include "lib/testing/chance.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

constexpr const char* vv = "{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}";

// Line 3 is the first of `rest`.
std::string file_with(const std::string& rest, const std::string& decay = "D0 -> K- pi+ pi+ pi-") {
  return "format: 1\ndecay: " + decay + "\n" + rest + "\n";
}

// The chain stands on line 5.
std::string amplitude(const std::string& chain, const std::string& more = "") {
  return "amplitudes:\n  a:\n    chain: " + chain + "\n" + more;
}

Model model_of(const std::string& text) { return build_model(parse_model_file(text, "m.yaml")); }

std::string written(const ModelFile& file) {
  std::ostringstream text;
  write_model_file(text, file);
  return text.str();
}

Outcome is_refused(const std::string& text, std::string_view message) {
  return throws<InputError>([&] { model_of(text); }, message);
}

Outcome chain_is_refused(const std::string& decay, const std::string& chain,
                         const std::string& message) {
  return is_refused(file_with(amplitude(chain), decay), "m.yaml:5: " + message);
}

const std::string everything = file_with(R"(radius: 1.7 GeV^-1
barrier: pole
s_wave: rest-frame
particles:
  D0: {radius: 3.7559}
  rho(770)0: {mass: 775.49 MeV, width: 149.4 +- 0.8 MeV, lineshape: gounaris-sakurai}
  K*(892)0: {mass: 0.896}
  f(0)(980)0:
    lineshape: flatte
    channels: {pi+ pi-: 165 MeV, K+ K-: 0.695}
  K(0)*(1430)bar0: {lineshape: lass, background_phase: 90 deg}
  a(1)(1260)+:
    lineshape: three-body
    width_from: a(1)(1260)+{rho(770)0{pi+,pi-},pi+}
  X0: {spin: 1, parity: -1, charge: 0, mass: 1.1, width: 0.2}
amplitudes:
  reference:
    chain: D0[S]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}
    magnitude: 1 +- 0
    phase: 0 +- 0
    fixed: true
  "it's: #2":
    chains:
      D0{a(1)(1260)+{rho(770)0{pi+,pi-},pi+},K-}: 1/sqrt(2)
      D0{K*(892)bar0{K-,pi+},X0{pi+,pi-}}: -2
    factor: 3
    magnitude: 0.4 +- 0.03
    phase: (30 +- 6) deg
  scalars:
    chain: D0{K(0)*(1430)bar0{K-,pi+},f(0)(980)0{pi+,pi-}}
    magnitude: 1e-7
    fixed: phase
groups:
  both: ["it's: #2", scalars])");

BOOST_AUTO_TEST_CASE(numbers_arrive_in_gev_and_radians) {
  const Model model = model_of(everything);
  const auto value = [&](const char* name) { return model.parameters[name].value; };
  BOOST_TEST(value("rho(770)0.mass") == 0.77549);
  BOOST_TEST(near(model.parameters["rho(770)0.width"].error, 0.0008));
  BOOST_TEST(value("rho(770)0.radius") == 1.7);
  BOOST_TEST(value("f(0)(980)0.g1") == 0.165);
  BOOST_TEST(near(value("K(0)*(1430)bar0.background_phase"), std::numbers::pi / 2));
  BOOST_TEST(near(model.amplitudes[1].chains[0].factor, 3 / std::sqrt(2)));
  // The settings of a particle hold for its antiparticle, and the rest is the table's (PDG 2024).
  BOOST_TEST(value("K*(892)0.mass") == 0.896);
  BOOST_TEST(value("K*(892)0.width") == 0.0473);
  BOOST_TEST(model.warnings.empty());
}

BOOST_AUTO_TEST_CASE(a_written_model_reads_back_with_its_fixed_couplings) {
  const Model before = model_of(everything);
  const Model after = model_of(written(parse_model_file(everything, "m.yaml")));
  BOOST_REQUIRE(after.parameters.all().size() == before.parameters.all().size());
  for (const Parameter& one : before.parameters.all()) {
    BOOST_TEST(after.parameters[one.name].value == one.value);
    BOOST_TEST(std::abs(after.parameters[one.name].error - one.error) <= 1e-15 * one.error);
    BOOST_TEST(after.parameters[one.name].fixed == one.fixed);
  }
  BOOST_TEST(after.parameters["reference.phase"].fixed);
  BOOST_TEST(after.parameters["scalars.phase"].fixed);
  BOOST_TEST(!after.parameters["scalars.magnitude"].fixed);
  BOOST_TEST(after.groups.at(0).members == before.groups.at(0).members);
  BOOST_TEST(Integrals(after, {1000}).overlaps().lower ==
             Integrals(before, {1000}).overlaps().lower);
}

BOOST_AUTO_TEST_CASE(polar_errors_become_cartesian_ones) {
  const auto errors = model_of(everything).coupling_errors();
  BOOST_TEST(errors[0] == std::complex(0.0, 0.0));
  const double along_arc = 0.4 * 6 * std::numbers::pi / 180;
  const double cosine = std::numbers::sqrt3 / 2;
  BOOST_TEST(near(errors[1].real(), std::hypot(0.03 * cosine, along_arc / 2), 1e-8));
  BOOST_TEST(near(errors[1].imag(), std::hypot(0.03 / 2, along_arc * cosine), 1e-8));
}

// An S and a P wave do not interfere, so 6 % and 18 % are rescaled to a quarter and three quarters.
BOOST_AUTO_TEST_CASE(fit_fractions_set_the_magnitudes) {
  Model model = load_model(parse_model_file(
      file_with(amplitude(std::string("D0") + vv, "    fraction: 6.0 %\n  b:\n    chain: D0[P]") +
                vv + "\n    fraction: 0.18"),
      "m.yaml"));
  const Integrals others(model, {.points = 1U << 17U, .seed = 2});
  BOOST_TEST(near(fit_fractions(model, others).given_sum.value_or(Estimate()).value, 0.24, 2e-3));
  model.given_fractions.clear();
  BOOST_TEST(near(fit_fractions(model, others).amplitudes[0].value, 0.25, 5e-3));
}

// <1/2 -1/2; 1 0|1/2 -1/2> <1/2 1/2; 1 -1|1/2 -1/2> = -sqrt(1/3) sqrt(2/3).
BOOST_AUTO_TEST_CASE(isospin_gives_a_factor) {
  const Model model = model_of(file_with(
      "amplitudes:\n  a:\n    chains:\n      D+{K(1)(1400)0{K*(892)0{K+,pi-},pi0},pi+}: isospin",
      "D+ -> K+ pi+ pi- pi0"));
  BOOST_TEST(near(model.amplitudes[0].chains[0].factor, -std::sqrt(2) / 3));
}

BOOST_AUTO_TEST_CASE(a_chain_that_breaks_a_law_is_refused_with_the_choices) {
  const std::string k3pi = "D0 -> K- pi+ pi+ pi-";
  BOOST_TEST(chain_is_refused(k3pi, "D0{K*(892)bar0{K-,pi+},rho(770)+{pi+,pi-}}",
                              "rho(770)+ -> pi+ pi- breaks charge: the parent has 1, and the "
                              "daughters have 0; these daughters suit rho(770)0"));
  BOOST_TEST(chain_is_refused(k3pi, "D0{K*(892)0{K-,pi+},rho(770)0{pi+,pi-}}",
                              "K*(892)0 -> K- pi+ breaks strangeness, charm or beauty; these "
                              "daughters suit K*(892)bar0"));
  BOOST_TEST(
      chain_is_refused(k3pi, "D0{a(1)(1260)+[P]{rho(770)0{pi+,pi-},pi+},K-}",
                       "a(1)(1260)+ -> rho(770)0 pi+ in P wave breaks parity; allowed: S, D"));
  BOOST_TEST(chain_is_refused(k3pi, std::string("D0[F]") + vv,
                              "D0 -> K*(892)bar0 rho(770)0 in F wave breaks angular momentum; "
                              "allowed: S, P, D"));
  BOOST_TEST(chain_is_refused(k3pi, "D0{K(1)(1270)bar0{K-,pi+},rho(770)0{pi+,pi-}}",
                              "K(1)(1270)bar0 -> K- pi+ has no allowed wave: S breaks angular "
                              "momentum, P breaks parity"));
  BOOST_TEST(
      chain_is_refused("D0 -> K0S0 pi0 pi0", "D0{rho(770)0{pi0,pi0},K0S0}",
                       "rho(770)0 -> pi0 pi0 has no allowed wave: S breaks angular momentum, "
                       "P breaks Bose symmetry"));
  BOOST_TEST(chain_is_refused("D+ -> K+ pi+ pi- pi0", "D+{a(1)(1260)0{rho(770)0{pi+,pi-},pi0},K+}",
                              "a(1)(1260)0 -> rho(770)0 pi0 breaks C parity"));
}

BOOST_AUTO_TEST_CASE(a_chain_must_fit_its_decay) {
  const std::string kpipi = "D+ -> K- pi+ pi+";
  BOOST_TEST(chain_is_refused(kpipi, "D+{K*(892)0{K+,pi-},pi+}", "the chain ends in K+ pi- pi+"));
  BOOST_TEST(chain_is_refused(kpipi, "D(s)+{K*(892)bar0{K-,pi+},pi+}", "the chain starts with"));
  BOOST_TEST(chain_is_refused(kpipi, "D+{K*(892)bar0,pi+}", "K*(892)bar0 cannot end a chain"));
  BOOST_TEST(chain_is_refused(kpipi, "D+{K*(982)bar0{K-,pi+},pi+}",
                              "unknown particle 'K*(982)bar0'; the nearest is 'K*(892)bar0'"));
  BOOST_TEST(chain_is_refused(kpipi, "D+{K*(892)bar0[GSpline]{K-,pi+},pi+}",
                              "unknown tag 'GSpline'; allowed: S, P, D, BW"));
  BOOST_TEST(is_refused(
      file_with(amplitude("D0{omega(782)0{pi0,pi0,pi0},K0S0}"), "D0 -> K0S0 pi0 pi0 pi0"),
      "m.yaml:5: omega(782)0 -> pi0 pi0 pi0 breaks C parity"));
  BOOST_TEST(is_refused(file_with("amplitudes:\n  a:\n    chains:\n"
                                  "      D+{K*(892)bar0{K-,pi+},pi+}: 1\n"
                                  "      D+{K*(892)bar0{pi+,K-},pi+}: 1",
                                  kpipi),
                        "m.yaml:4: the amplitude a is zero everywhere"));
}

BOOST_AUTO_TEST_CASE(a_bad_setting_is_refused_with_its_line) {
  const std::string a = amplitude(std::string("D0") + vv);
  const auto particle = [&](const std::string& line) {
    return file_with("particles:\n  " + line + "\n" + a);
  };
  BOOST_TEST(
      is_refused(particle("rho(770)0: {lineshape: bw}"),
                 "m.yaml:4: unknown line shape 'bw'; allowed: breit-wigner, constant-width"));
  BOOST_TEST(is_refused(particle("rho(770)0: {mas: 1}"), "m.yaml:4: unknown key 'mas'"));
  BOOST_TEST(is_refused(particle("rho(770)0: {mass: 775.49}"), "write '775.49 MeV'"));
  BOOST_TEST(is_refused(particle("rho(770)0: {width: 8.7}"), "write '8.7 MeV'"));
  BOOST_TEST(is_refused(particle("rho(770)0: {width: -0.1}"), "m.yaml:4: the width of rho(770)0"));
  BOOST_TEST(is_refused(particle("rho(770)0: {mass: 30 deg}"), "should be in GeV"));
  BOOST_TEST(is_refused(particle("rho(707)0: {mass: 1}"), "the nearest is 'rho(770)0'"));
  BOOST_TEST(
      is_refused(particle("rho(770)0: {lineshape: lass}"), "two stable daughters in S wave"));
  BOOST_TEST(is_refused(particle("rho(770)0: {lineshape: three-body}"), "'width_from' is missing"));
  BOOST_TEST(is_refused(file_with("barrier: none\n" + a),
                        "m.yaml:3: unknown barrier 'none'; allowed: constant, pole"));
  BOOST_TEST(is_refused(file_with(a + "    fraction: 6.0"), "m.yaml:6: a fraction above 1 needs"));
  BOOST_TEST(is_refused(file_with(a + "    fraction: 6 %\n  b:\n    chain: D0[P]" + vv),
                        "m.yaml:7: either every amplitude has a 'fraction' or none"));
  BOOST_TEST(is_refused(file_with(a + "    phase: nan"), "m.yaml:6: "));
  BOOST_TEST(is_refused(file_with(a + "groups:\n  g: [a, c]"), "m.yaml:7: unknown amplitude 'c'"));
  BOOST_TEST(
      is_refused(file_with("", "D0 -> K- pi+ pi+"), "m.yaml:2: D0 -> K- pi+ pi+ breaks charge"));
  BOOST_TEST(is_refused(file_with("", "D0 -> K+ K- K+ K-"), "m.yaml:2: the daughters weigh"));
  BOOST_TEST(is_refused(file_with("", "D0 -> K- pi+"), "m.yaml:2: a decay has three to five"));
  BOOST_TEST(is_refused("format: 2\n", "m.yaml:1: this version reads 'format: 1'"));
}

BOOST_AUTO_TEST_CASE(a_setting_that_would_be_dropped_is_refused) {
  const auto with = [](const std::string& particle, const std::string& chain) {
    return file_with("particles:\n  " + particle + "\n" + amplitude(chain), "D0 -> K- pi+ pi0");
  };
  const std::string x = "D0{X{pi+,pi0},K-}";
  const std::string scalar =
      "X: {spin: 0, parity: 1, charge: 1, mass: 1, lineshape: flatte, channels: ";
  BOOST_TEST(is_refused(with("X: {spin: 1, parity: -1, charge: 1, width: 0.1}", x),
                        "m.yaml:4: X has a width, and so needs a 'mass'"));
  BOOST_TEST(
      is_refused(with("NonResV+: {mass: 1}", "D0{NonResV+{pi+,pi0},K-}"), "is non-resonant"));
  BOOST_TEST(
      is_refused(with("D0: {lineshape: lass}", "D0{K-,pi+,pi0}"), "the parent has no line shape"));
  BOOST_TEST(is_refused(with(scalar + "{pi+ pi0: 165}}", x), "write '165 MeV'"));
  BOOST_TEST(
      is_refused(with(scalar + "{pi+ pi+: 0.1}}", x), "m.yaml:4: this channel of X breaks charge"));
  BOOST_TEST(
      is_refused(with("K(0)*(1430)0: {lineshape: watson}", "D0{K(0)*(1430)bar0{K-,pi+},pi0}"),
                 "needs a 'slope'"));
  BOOST_TEST(chain_is_refused("D0 -> K0S0 K0L0 pi0", "D0{f(0)(1500)0{K0S0,K0L0},pi0}",
                              "f(0)(1500)0 -> K0S0 K0L0 has no allowed wave: S breaks C parity"));
}

BOOST_AUTO_TEST_CASE(what_people_type_is_read_or_explained) {
  const std::string a = amplitude(std::string("D0") + vv);
  BOOST_TEST(near(model_of(file_with(a + "    phase: -3pi/4")).parameters["a.phase"].value,
                  -0.75 * std::numbers::pi));
  BOOST_TEST(model_of(file_with("", "Ds+ → KS pi+ pi0")).decay.parent.name == "D(s)+");
  BOOST_TEST(is_refused(file_with("", "D0 -> K− pi+ pi0"), "unknown particle 'K−'; write K-"));
  BOOST_TEST(is_refused(file_with(amplitude("D0{rho+{pi+,pi0},K-}"), "D0 -> K- pi+ pi0"),
                        "write rho(770)+ or rho(1450)+"));
  BOOST_TEST(is_refused(file_with(std::string("amplitudes:\n  a: {chain: D0") + vv + "}"),
                        "goes in quotes"));
  BOOST_TEST(is_refused(file_with("radius: 1 fm\n" + a), "m.yaml:3: "));
}

BOOST_AUTO_TEST_CASE(what_may_be_a_slip_gets_a_warning) {
  const std::string warnings = join(
      model_of(file_with("particles:\n  rho(770)+: {mass: 0.77}\n" +
                         amplitude("D0{K(1)(1270)-{rho(770)0{pi+,pi-},K-},pi+}", "    phase: 30")))
          .warnings,
      "\n");
  BOOST_TEST(contains(warnings, "m.yaml:4: the model has no rho(770)+"));
  BOOST_TEST(contains(warnings, "m.yaml:7: the pole of K(1)(1270)bar- -> rho(770)0 K- is below"));
  BOOST_TEST(contains(warnings, "m.yaml:8: the phase 30 is in radians"));
}

BOOST_AUTO_TEST_CASE(a_file_as_people_type_it_gives_the_same_model) {
  const std::string clean = file_with(
      "particles:\n  rho(770)0: {mass: 0.77, lineshape: flatte, channels: {pi+ pi-: 1.25 GeV}}\n" +
      amplitude(std::string("D0") + vv, "    magnitude: 4.0e-3\n    phase: 1.5"));
  const std::string typed =
      "Our model, second try\r\nFormat: 1\r\nDECAY: \"D0 -> K- pi+ pi+ pi-\"\r\n\r\nParticles:\r\n"
      "\trho(770)0: {Mass: 0,77, LineShape: flatte, Channels: {pi+ pi-: 1,25 GeV}}\r\n"
      "Amplitudes:\r\n\ta:  # the first\r\n\t\tChain: D0" +
      std::string(vv) + "\r\n\t\tMagnitude: 4.0D-03\r\n\t\tPhase:\t'1,5'\r\n";
  BOOST_TEST(written(parse_model_file(typed, "m.yaml")) ==
             written(parse_model_file(clean, "m.yaml")));
}

// Each is the file `everything` with other names, numbers and options.
ModelFile random_model(Chance& chance) {
  const auto number = [&] {
    const auto mantissa = static_cast<double>(1 + chance.below(std::size_t{1} << 53U));
    return std::ldexp(mantissa, -static_cast<int>(chance.below(120)));
  };
  const auto setting = [&] { return Setting{number(), chance.coin() ? number() : 0}; };
  ModelFile file = parse_model_file(everything, "m.yaml");
  HadronicDefinition& model = file.definition;
  model.radius = setting();
  model.barrier = static_cast<BarrierNorm>(chance.below(3));
  for (ParticleSettings& particle : model.particles) {
    for (auto& [key, value] : particle.numbers) value = setting();
  }
  model.groups.at(0).members.clear();
  std::string name;
  for (AmplitudeDefinition& one : model.amplitudes) {
    name += chance.one_of({"a", "A", "null", "~", "1", "1,5", "x: y",    "x #y", "'", "\"", "\\",
                           "-", "[", "}",    "*", "&", "ρ",   "format:", "true", "%", "?",  "|"});
    one.name = name;
    one.size = setting();
    one.phase = {-number(), number()};
    one.fixed_magnitude = chance.coin();
    one.fixed_phase = chance.coin();
    for (WeightedChain& chain : one.chains) chain.factor = chance.coin() ? 1 : -number();
    model.groups.at(0).members.push_back(name);
  }
  file.rules = {{ParameterRule::Kind::free, name + ".*"},
                {ParameterRule::Kind::bounds, name, "0:1"},
                {ParameterRule::Kind::shared, name, chance.one_of({"", "r_v"})}};
  file.result = {.converged = chance.coin(),
                 .nll = -number(),
                 .probe = number(),
                 .names = {name},
                 .values = {number()},
                 .covariance = {{number()}}};
  return file;
}

// All that random_model() sets, with every bit of each number.
std::string contents(const ModelFile& file) {
  std::string text;
  const auto add = [&](const auto&... values) { ((text += fmt::format("{}\n", values)), ...); };
  const HadronicDefinition& model = file.definition;
  add(model.radius.value, model.radius.error, static_cast<int>(model.barrier));
  for (const ParticleSettings& particle : model.particles) {
    add(particle.name, particle.line_shape);
    for (const auto& [key, number] : particle.numbers) add(key, number.value, number.error);
  }
  for (const AmplitudeDefinition& one : model.amplitudes) {
    add(one.name, one.size.value, one.size.error, one.phase.value, one.phase.error,
        one.fixed_magnitude, one.fixed_phase);
    for (const WeightedChain& chain : one.chains) add(to_string(chain.chain), chain.factor);
  }
  add(join(model.groups.at(0).members, "\n"));
  for (const ParameterRule& rule : file.rules)
    add(static_cast<int>(rule.kind), rule.parameters, rule.text);
  const StoredResult result = file.result.value_or(StoredResult());
  add(result.converged, result.nll, result.probe, result.names.at(0), result.values.at(0),
      result.covariance.at(0).at(0));
  return text;
}

BOOST_AUTO_TEST_CASE(random_models_are_written_and_read_as_the_same) {
  Chance chance(1);
  for (int trial = 0; trial < 300; ++trial) {
    const ModelFile file = random_model(chance);
    BOOST_TEST(contents(parse_model_file(written(file), "m.yaml")) == contents(file));
  }
}

BOOST_AUTO_TEST_CASE(a_model_past_a_limit_is_refused) {
  std::string amplitudes = "amplitudes:";
  for (int i = 0; i <= 300; ++i) amplitudes += fmt::format("\n  a{}: {{chain: x}}", i);
  BOOST_TEST(is_refused(file_with(amplitudes),
                        "m.yaml:304: the model passes the limit of 300 amplitudes"));
  std::string chains = "amplitudes:\n  a:\n    chains:";
  for (int i = 0; i <= 1000; ++i) chains += fmt::format("\n      x{}: 1", i);
  BOOST_TEST(
      is_refused(file_with(chains), "m.yaml:1006: the model passes the limit of 1000 chains"));
}

}  // namespace
}  // namespace recharm::testing
