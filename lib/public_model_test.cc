// The commands on a model, through the public headers alone. Expected values are those of Table I
// of dp_to_k3pi, those written in the models, or closed forms.
#include <cmath>
#include <complex>
#include <sstream>

#include <nlohmann/json.hpp>

#include "lib/testing/checks.h"
#include "recharm/fit.h"
#include "recharm/ledger.h"
#include "recharm/line_shape.h"
#include "recharm/model.h"

namespace recharm::testing {
namespace {

ModelFile typed_model(const std::string& decay, const std::string& rest) {
  return parse_model_file("format: 1\ndecay: " + decay + "\n" + rest, "typed.yaml");
}

ModelFile paper_model(const std::string& name, const std::vector<std::string>& set = {}) {
  return open_model_file(name, catalogue_of(Ledger(built_in_papers()), set));
}

ModelFile written_and_read(const ModelFile& file) {
  std::ostringstream text;
  write_model_file(text, file);
  return parse_model_file(text.str(), "copy.yaml");
}

TableInput table_of_events(const ModelFile& file, const GenerationOptions& options) {
  std::ostringstream text;
  write_events(text, generate(file, options).events);
  return TableInput::of_text(text.str(), "events.csv");
}

// D+ -> K- pi+ e+ nu, or another such decay.
ModelFile electron_model(const std::string& rest, const std::string& hadrons = "D+ -> K- pi+") {
  return typed_model(
      hadrons + " e+ nue0",
      "form_factors: {r_v: 1.5, r_2: 0.8, vector_pole: 2.1, axial_pole: 2.5}\n" + rest);
}

BOOST_AUTO_TEST_CASE(evaluate_gives_amplitudes_without_couplings_and_the_intensity_with) {
  const ModelFile file = typed_model("D0 -> K- pi+ pi0", R"(amplitudes:
  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}'}
  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', magnitude: 0.4, phase: 90 deg})");
  const TableInput events = table_of_events(file, {.events = 3, .flat = true});
  const EvaluateResult result = evaluate(file, {events});
  const auto json = nlohmann::json::parse(to_json(result));
  for (std::size_t event = 0; event < 3; ++event) {
    const auto& kstar = json.at("amplitudes").at("kstar").at(event);
    const std::complex sum = result.values.amplitude(0, event) +
                             std::complex(0.0, 0.4) * std::complex<double>(kstar[0], kstar[1]);
    BOOST_TEST(near(json.at("intensity").at(event), std::norm(sum)));
  }
  BOOST_TEST(contains(report(result).str(), "Event 3, on line 4"));
  for (const Format format : {Format::text, Format::markdown, Format::latex, Format::csv}) {
    std::ostringstream streamed;
    write_values(streamed, result, format);
    BOOST_TEST(streamed.str() == report(result).str(format));
  }
  BOOST_TEST(
      throws<InputError>([&] { evaluate(paper_model("dp_to_k3pi"), {events}); }, "events.csv:"));
}

// Its couplings were solved from these two fractions, and follow when one is set.
BOOST_AUTO_TEST_CASE(the_k1_model_has_the_fractions_of_the_dp) {
  const auto result = fractions(paper_model("d_to_k1_enu:dp", {"d_to_k1_enu/fit.dp_rho=80%"}));
  BOOST_TEST(result.model.is_what_if);
  BOOST_TEST(contains(result.warnings.at(0), "this is a what-if"));
  BOOST_TEST(near(result.amplitudes.at(0).value, 0.80, 3e-3));
  BOOST_TEST(near(result.groups.at(0).value, 0.109, 1e-2));
}

// Two equal amplitudes have a quarter each, and the other half is their interference.
BOOST_AUTO_TEST_CASE(fractions_come_in_every_format_and_names_stay_text) {
  const Document document = report(fractions(
      typed_model("D0 -> K- pi+ pi0",
                  "amplitudes: {a_1: {chain: 'D0{K-,pi+,pi0}'}, =b: {chain: 'D0{K-,pi+,pi0}'}}"),
      {.points = 1024}));
  BOOST_TEST(contains(document.str(), "25.000 +- 0.000"));
  BOOST_TEST(contains(document.str(Format::latex), "a\\_1 & $25.000"));
  BOOST_TEST(contains(document.str(Format::markdown), "| 50.00 |"));
  BOOST_TEST(contains(document.str(Format::csv), "\ninterference,a_1,'=b,0."));
}

BOOST_AUTO_TEST_CASE(a_semileptonic_model_reads_back_and_has_two_helicities) {
  const ModelFile file = paper_model("d0_to_kpi0_munu");
  const TableInput events = table_of_events(file, {.events = 40});
  const std::string json = to_json(evaluate(written_and_read(file), {events}));
  BOOST_TEST(json == to_json(evaluate(file, {events})));
  BOOST_TEST(nlohmann::json::parse(json).at("amplitudes").at("s_wave -").size() == 40);

  const VariablesResult low = variables(file, {.events = events, .window = {.q2 = {0, 0.5}}});
  BOOST_TEST(low.values.size() < 40);
  BOOST_TEST(std::ranges::max(low.values[1]) < 0.5);
  BOOST_TEST(report(low).str(Format::csv).starts_with("mass,q2,cos_theta_l,cos_theta_k,chi,m12"));
}

// A share of 1/2 each for K+ K- and K0S0 K0L0. A narrow Gounaris-Sakurai is a Breit-Wigner.
BOOST_AUTO_TEST_CASE(a_resonance_has_the_partial_width_of_its_channel) {
  const auto rate = [](const std::string& decay, const std::string& chain,
                       const std::string& settings = "") {
    const ModelFile file = electron_model(
        "absolute: {fermi_constant: 1, ckm: 1, form_factor: 1, lifetime: 1, hbar: 1}\n"
        "particles: {" +
            settings + "}\namplitudes:\n  a:\n    chain: " + chain,
        decay);
    return observables(file, {.integration = {10'000}}).rates.at(1).estimate.value;
  };
  const std::string narrow = "phi(1020)0: {width: 1 keV";
  const double charged = rate("Ds+ -> K+ K-", "phi(1020)0{K+,K-}", narrow + "}");
  BOOST_TEST(near(rate("Ds+ -> KS KL", "phi(1020)0{KS,KL}", narrow + "}"), charged, 1e-3));
  BOOST_TEST(
      near(rate("Ds+ -> K+ K-", "phi(1020)0{K+,K-}", narrow + ", share: 10 %}"), charged / 5));
  // With its real width the two shapes differ in their tails, but not by their numerators (18 %).
  const std::string rho = "rho(770)-{pi-,pi0}";
  BOOST_TEST(near(rate("D0 -> pi- pi0", rho, "rho(770)-: {lineshape: gounaris-sakurai}"),
                  rate("D0 -> pi- pi0", rho), 0.03));
  BOOST_TEST(throws<InputError>([&] { rate("D+ -> pi+ pi-", "omega(782)0{pi+,pi-}"); },
                                "set its 'share'"));
  BOOST_TEST(throws<InputError>([&] { rate("D+ -> K+ pi-", "K*(892)0{K+,pi-}"); },
                                "gives the strangeness of K*(892)0"));
}

// The least and the most that the masses of the window leave.
BOOST_AUTO_TEST_CASE(the_bins_of_a_spectrum_lie_within_its_window) {
  const ModelFile file = electron_model(
      "particles: {D+: {mass: 1.87}, e+: {mass: 0.001}}\n"
      "amplitudes: {kstar: {chain: 'K*(892)bar0{K-,pi+}'}}");
  for (const auto& [variable, low, high] : {std::tuple("mass", 0.8, 1.0),
                                            {"m12", 0.8, 1.0},
                                            {"m34", 0.5, 1.07},
                                            {"m123", 0.801, 1.87},
                                            {"cos_theta_l", -1, 1}}) {
    const auto edges = spectrum(file, {variable, 2, {{0.8, 1}, {0.25, HUGE_VAL}}, {16384}}).edges();
    BOOST_TEST(near(edges[0], low), variable);
    BOOST_TEST(near(edges[2], high), variable);
  }
}

BOOST_AUTO_TEST_CASE(amplitudes_that_cancel_have_no_spectrum_and_no_observables) {
  const ModelFile file = electron_model(
      "amplitudes: {a: {chain: 'K*(892)bar0{K-,pi+}'}, b: {chain: 'K*(892)bar0{K-,pi+}', phase: "
      "pi}}");
  BOOST_TEST(throws<InputError>([&] { spectrum(file, {"m12"}); }, "its amplitudes cancel"));
  BOOST_TEST(throws<InputError>([&] { observables(file); }, "its amplitudes cancel"));
}

// gx + terms1 s + terms2 s^2 + ..., with as many terms as the file gives.
const AddedLineShape polynomial(
    {.name = "test/polynomial",
     .constants = {{"gx"}, {"terms", "", LineShapeConstant::Form::list, {-10, 10}}},
     .formula =
         [](const TwoBodyDecay& decay, const LineShapeConstants& constant) {
           Real sum = constant("gx");
           int order = 0;
           for (const Real& term : constant.list("terms")) sum += term * power(decay.s, ++order);
           return Complex(sum);
         },
     .has_peak = false});

ModelFile polynomial_model(const std::string& terms, const std::string& free = "") {
  return typed_model("D0 -> K- pi+ pi0",
                     "particles: {NonResS0: {lineshape: test/polynomial, gx: -1, terms: " + terms +
                         "}}\namplitudes: {a: {chain: 'D0{NonResS0{K-,pi+},pi0}', fixed: true}}\n"
                         "fit: {free: [" +
                         free + "]}");
}

BOOST_AUTO_TEST_CASE(each_element_of_a_line_shapes_list_is_a_parameter) {
  const ModelFile file = written_and_read(polynomial_model("[2, -0.5 +- 0.1, 0.25]"));
  const EvaluateResult result = evaluate(file, {table_of_events(file, {.events = 1})});
  const double s = mass_squared(result.events.momentum(0, 0) + result.events.momentum(0, 1));
  BOOST_TEST(near(result.values.amplitude(0, 0).real(), -1 + 2 * s - s * s / 2 + s * s * s / 4));
  BOOST_TEST(result.model.parameters["NonResS0.terms2"].error == 0.1);
  BOOST_TEST(result.warnings.empty());
  for (const auto& [terms, cause] :
       {std::pair("[1, 11]", "typed.yaml:3: 'terms' must be at most 10"),
        {"[]", "'terms' needs from 1 to 300 elements"},
        {"[1 GeV]", "typed.yaml:3: "},
        {"1", "expected a list for 'terms'"}}) {
    BOOST_TEST(throws<InputError>([text = terms] { polynomial_model(text); }, cause));
  }
}

// Within four errors of the truth. A constant has the bounds of its record, whatever it is called.
// The polynomial has no zero in phase space, since one gives the likelihood many local minima.
BOOST_AUTO_TEST_CASE(a_table_of_a_what_if_says_so) {
  const Ledger papers(built_in_papers());
  const auto table = [&](const std::vector<std::string>& set) {
    const ModelFile file = open_model_file("d0_to_kpi0_munu", catalogue_of(papers, set));
    return report(fractions(file, {.points = 4096})).str(Format::latex);
  };
  BOOST_TEST(contains(table({"d0_to_kpi0_munu/fit.r_v=2"}), "WHAT-IF"));
  BOOST_TEST(!contains(table({}), "WHAT-IF"));
}

BOOST_AUTO_TEST_CASE(a_fit_moves_the_elements_of_a_list_and_a_negative_constant) {
  const Events events = generate(polynomial_model("[-2, 0.5]"), {.events = 20000}).events;
  const Model start = load_model(polynomial_model("[-2, 0.4]", "NonResS0.terms2, NonResS0.gx"));
  Likelihood likelihood({{.model = start, .data = shared(events)}}, {1U << 15U});
  const AmplitudeFit result = fit(likelihood, {.starts = {.count = 1}});
  BOOST_REQUIRE(result.converged() && result.parameters.size() == 2);
  for (const auto& [name, value, error] : result.parameters)
    BOOST_TEST(std::abs(value - (name == "NonResS0.gx" ? -1 : 0.5)) < 4 * error.value_or(0), name);
  BOOST_TEST(likelihood.unknowns().at(1).bounds.high == 10);
}

}  // namespace
}  // namespace recharm::testing
