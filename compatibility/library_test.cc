// A program on the public headers of release 1.0.0. It changes only with an upgrade step.
// Expected values are closed forms, unless a case says otherwise.
#include <cmath>
#include <complex>
#include <cstdlib>
#include <fstream>
#include <numbers>
#include <stdexcept>

#include <boost/test/unit_test.hpp>

#include "recharm/analysis.h"
#include "recharm/fit.h"
#include "recharm/ledger.h"
#include "recharm/line_shape.h"
#include "recharm/paper_model.h"

namespace {

using namespace recharm;
using boost::test_tools::tolerance;

const AddedLineShape by_hand(OwnLineShape{
    .name = "release/by-hand",
    .meaning = "the running Breit-Wigner",
    .constants = {LineShapeConstant{"mass", "GeV"}, {"width", "GeV"}},
    .formula =
        [](const TwoBodyDecay& decay, const LineShapeConstants& constant) {
          const Real mass = constant("mass");
          return breit_wigner(decay.s, mass,
                              running_width(decay, mass, constant("width"), constant("radius")));
        },
    .needs_two_daughters = true,
    .has_peak = true});

const AddedLineShape misspelt({.name = "release/misspelt",
                               .formula = [](const TwoBodyDecay&,
                                             const LineShapeConstants& constant) {
                                 return Complex(constant("sigma"));
                               }});

Model dalitz(const std::string& line_shape = "breit-wigner") {
  return load_model(parse_model_file(R"(
format: 1
decay: D0 -> K- pi+ pi0
amplitudes:
  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', fixed: true}
  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', magnitude: 0.4, phase: 1}
particles:
  K*(892)0: {lineshape: )" + line_shape + "}\n",
                                     "dalitz"));
}

BOOST_AUTO_TEST_CASE(numbers_with_errors, *boost::unit_test::tolerance(1e-6)) {
  const Quantity a = Quantity(3).with_error("a", "stat", Uncertainty{0.3, 0.3});
  const Quantity b = Quantity(4).with_error("b", "syst", {0.4, 0.4});
  BOOST_TEST(sum({a, b}).error().mean() == 0.5);
  BOOST_TEST((a * b / 2 - a).error("stat").plus == 0.3);
  BOOST_TEST(quadrature_sum({a, b}).value() == 5.0);
  BOOST_TEST(correlation(a, sqrt(exp(log(pow(a, 2))))) == 1.0);
  BOOST_TEST(tension(a, b) == 2.0);
  const auto twice = [](const std::vector<double>& x) { return Estimate{2 * x[0]}; };
  BOOST_TEST(propagate(twice, {a}).error().mean() == 0.6);
  const Average both = average({a, b});
  const AveragedItem& first = both.items.at(0);
  BOOST_TEST(both.mean.value() == 3.36);
  BOOST_TEST(both.chi2 == 4.0);
  BOOST_TEST(first.weight == 0.64);
}

BOOST_AUTO_TEST_CASE(the_tools_of_an_analysis, *boost::unit_test::tolerance(1e-9)) {
  const QuadratureOptions options{.relative_tolerance = 1e-10, .peaks = {Peak{0.5, 0.1}}};
  BOOST_TEST(integrate([](double x) { return 3 * x * x; }, 0, 1, options).value == 1.0);
  BOOST_TEST(clebsch_gordan(1, 1, 1, -1, 2) == 1 / std::numbers::sqrt2);
  BOOST_TEST(isospin_share("K*(892)0{K+,pi-}") == 2.0 / 3);
  BOOST_TEST(two_body_momentum(10, 3, 3) == 4.0);
  const TwoBodyResonance resonance{.mass = 1,
                                   .width = 0.1,
                                   .daughter_mass1 = 0.1,
                                   .daughter_mass2 = 0.2,
                                   .orbital = 1,
                                   .radius = 3};
  BOOST_TEST(resonance.running_width(1) == 0.1);
  BOOST_TEST((PoleFormFactor{.at_zero = 3, .mass = 2}(1)) == 4.0);
  const Quantity efficiency = mean_signal_efficiency({TagMode{100, 0.2}, {300, 0.6}});
  BOOST_TEST(double_tag_branching_fraction(20, 400, efficiency).value() == 0.1);
}

BOOST_AUTO_TEST_CASE(the_parts_of_a_line_shape, *boost::unit_test::tolerance(1e-9)) {
  BOOST_TEST(barrier_factor(1, 3, 1).value() == 0.5);
  BOOST_TEST(breit_wigner(4, 2, 0.25).value().imag() == 2.0);
  const TwoBodyDecay pions{.s = 0.64, .s1 = 0.02, .s2 = 0.02, .orbital = 1};
  const std::complex<double> at_pole = gounaris_sakurai(pions, 0.8, 0.15, 0).value();
  BOOST_TEST(std::arg(at_pole) == std::numbers::pi / 2);
  const Complex z = polar(2, atan(Real(1))) * inverse(conj(Complex(3, 4))) + 0.0;
  BOOST_TEST(norm(z).value() == 0.16);
  const Real one = square(sin(Real(2))) + power(cos(Real(2)), 2);
  BOOST_TEST(if_positive(-one, 0, max(min(abs(-one), 2), log(exp(sqrt(one / 4))))).value() == 1.0);
}

// The reference is the built-in shape with the same formula.
BOOST_AUTO_TEST_CASE(a_line_shape_of_ones_own) {
  const Model built_in = dalitz();
  const Model own = dalitz("release/by-hand");
  const Events events = generate(built_in, {.events = 20, .flat = true}).events;
  const auto ours = built_in.evaluate({built_in.intensity()}, events);
  const auto theirs = own.evaluate({own.intensity()}, events);
  for (std::size_t i = 0; i < events.size(); ++i) {
    BOOST_TEST(theirs[0][i] == ours[0][i], tolerance(1e-12));
  }
  BOOST_CHECK_THROW(dalitz("release/misspelt"), InputError);
  BOOST_CHECK_THROW(AddedLineShape({.name = "release/late"}), std::logic_error);
}

// The paper prints 0.729 %, which 6500 events in place of 6436 would miss.
BOOST_AUTO_TEST_CASE(verdicts) {
  Ledger ledger(built_in_papers());
  const std::string id = "d0_to_kpi0_munu/branching_fraction";
  const Entry& entry = ledger.entry(id);
  const Assessment result = assess(ledger, entry);
  const FieldAssessment& central = result.central();
  BOOST_TEST(central.value.value_or(0) == 0.00729, tolerance(1e-3));
  BOOST_TEST((central.basis == Basis::arithmetic));
  BOOST_TEST(to_string(result.field("stat").verdict) == "reproduced");
  const Reproduction all = reproduce(ledger, select(ledger, {id}));
  BOOST_TEST((all.of(entry).central().verdict == Verdict::reproduced));
  ledger.set("d0_to_kpi0_munu/dt_yield=6500");
  BOOST_TEST((assess(ledger, ledger.entry(id)).central().verdict == Verdict::differs));
  BOOST_TEST(ledger.find("d0_to_kpi0_munu/nothing") == nullptr);
  BOOST_TEST(load_model(open_model_file("dp_to_k3pi", ledger)).decay.daughters.size() == 4U);
}

BOOST_AUTO_TEST_CASE(fractions_add_up_to_one) {
  const Model model = dalitz();
  const Integrals integrals(model, IntegrationOptions{.points = 1U << 14U, .seed = 2});
  const Fractions fractions = fit_fractions(model, integrals);
  const Overlaps& overlaps = integrals.overlaps();
  BOOST_TEST(fractions.sum_of_amplitudes.value + fractions.interference[0][1].value == 1.0,
             tolerance(1e-12));
  BOOST_TEST(fractions.amplitudes[0].value == overlaps.norm(0) / overlaps.rate(model.couplings()),
             tolerance(1e-12));
  BOOST_TEST(model.amplitude("kstar").name == "kstar");
  const Interval range = model.variable("m12").range;
  BOOST_TEST(range.low == model.decay.masses()[0] + model.decay.masses()[1], tolerance(1e-12));
}

// The truth is the model's text.
BOOST_AUTO_TEST_CASE(events_are_stored_and_fitted) {
  Model model = dalitz();
  const auto stored = [&](const char* name, const GenerationOptions& options) {
    const char* const folder = std::getenv("TEST_TMPDIR");
    std::string path = std::string(folder ? folder : ".") + name;
    const Generated made = generate(model, options);
    std::ofstream file(path);
    write_events(file, made.events);
    return path;
  };
  const Events data = read_events(stored("/data.csv", {.events = 2000, .seed = 3}), model.decay,
                                  EventFileOptions{});
  const FourVector<double> total = data.momentum(0, 0) + data.momentum(0, 1) + data.momentum(0, 2);
  BOOST_TEST(total.e == model.decay.parent.mass, tolerance(1e-9));
  const std::string flat = stored("/flat.csv", {.events = 30000, .flat = true, .weighted = true});

  Parameter& phase = model.parameters["kstar.phase"];
  phase.value = 0;
  Likelihood likelihood({Sample{.model = model,
                                .data = shared(data),
                                .accepted = stream_events(flat, model.decay),
                                .vetoes = {Cut{"m23", {0.3, 0.35}}}}},
                        NormalisationOptions{.seed = 2});
  const Unknown& unknown = likelihood.unknowns().at(1);
  BOOST_TEST(unknown.name == "kstar.phase");
  AmplitudeFit result;
  with_threads(1, [&] {
    result = fit(likelihood, AmplitudeFitOptions{.starts = StartOptions{.count = 3},
                                                 .profiles = {"kstar.phase"}});
  });
  BOOST_TEST_REQUIRE(result.converged());
  const Fitted& fitted = result.parameters.at(1);
  BOOST_TEST(std::abs(fitted.value - 1) < 4 * fitted.error.value_or(0));
  const ProfileInterval& interval = result.profiles.at(1);
  BOOST_TEST(interval.high.value_or(0) - fitted.value == fitted.error.value_or(0), tolerance(0.1));
  const Minimum& best = result.search.best;
  BOOST_TEST(likelihood.model_at(0, best.point).parameters["kstar.phase"].value == fitted.value);
  const FittedSample& sample = result.samples.at(0);
  BOOST_TEST(sample.goodness.value_or(Goodness{}).p_value > 1e-4);
}

void with_a_model(Analysis& analysis) {
  const PaperModel model(analysis.model());
  const Recipe whole = [=](const Inputs& in) {
    const std::vector couplings{model.coupling(in, "kstar")};
    const WindowRates& integrals = model.rates(in, Window{.q2 = {0.1, 0.5}});
    return integrals.estimate([&](const Rates& rates) {
      double helicities = 0;
      for (const int helicity : {-1, 0, 1}) {
        helicities += helicity_fraction(helicity, model.semileptonic(in), couplings, rates);
      }
      return helicities * fraction_of({0}, couplings, rates);
    });
  };
  Definition& definition = analysis.define("whole", "the sum of all shares", whole);
  definition.from_model();
  const Closure closure(1U << 12U);
  const auto error = [=](const Inputs& in, double events) {
    return closure.error({ClosureSample{.file = model.with_couplings(in), .events = events}},
                         "r_v");
  };
  analysis.define("gain", "of four times the events",
                  [=](const Inputs& in) { return error(in, 1000) / error(in, 4000); });
}

BOOST_AUTO_TEST_CASE(a_paper_with_a_model) {
  constexpr std::string_view reference = R"(
format: 1
paper: release
values:
  whole: {printed: 1.000}
  gain: {printed: 2.00}
)";
  constexpr std::string_view model = R"(
format: 1
decay: D0 -> K- pi0 e+ nue0
form_factors: {r_v: 1.4, r_2: 0.8, vector_pole: 1.8 GeV, axial_pole: 2.6 GeV}
amplitudes:
  kstar: {chain: 'K*(892)bar-{K-,pi0}', fixed: true}
)";
  // As recharm_paper writes it. This form itself is not promised.
  const Ledger ledger({Paper{"release",
                             "reference",
                             reference,
                             {{"//release:all", with_a_model}},
                             {{"release", "model", model}}}});
  for (const char* id : {"release/whole", "release/gain"}) {
    const Assessment result = assess(ledger, ledger.entry(id));
    BOOST_TEST((result.central().verdict == Verdict::reproduced),
               id << ": " << result.central().reason);
  }
}

}  // namespace
