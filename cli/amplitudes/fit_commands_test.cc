#include <cmath>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/base/io/progress.h"
#include "lib/base/io/text.h"
#include "lib/testing/gzip.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::near;
using testing::scratch_file;
using testing::scratch_path;

constexpr const char* two_resonances = R"(format: 1
decay: D0 -> K- pi+ pi0
amplitudes:
  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', fixed: true}
  '=k, "star"': {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', magnitude: 0.5, phase: 1}
)";

std::string model(const std::string& more = "") {
  return scratch_file("model.yaml", two_resonances + more);
}

std::string generated(const std::string& name, const Arguments& options) {
  text_of(plus({"generate", scratch_file("truth.yaml", two_resonances), "-o", scratch_path(name)},
               options));
  return scratch_path(name);
}

std::string data() {
  static const std::string path = generated("data.csv", {"-n", "1000"});
  return path;
}

std::string one_variation(const std::string& change = "{vary: {radius: 1}}") {
  return scratch_file("one.yaml", "format: 1\nvariations:\n  a: " + change);
}

Arguments on_data(const std::string& command, const Arguments& more = {},
                  const std::string& more_of_model = "") {
  return plus({command, model(more_of_model), "--data", data(), "--points", "65536"}, more);
}

BOOST_AUTO_TEST_CASE(a_fit_has_the_agreed_keys_on_any_number_of_threads) {
  const Arguments options{"--free", "K*(892)0.mass", "K*(892)0.width=60 MeV", "--starts", "4"};
  const Json json = json_of(on_data("fit", options));
  BOOST_TEST(json["converged"] == true);
  BOOST_TEST(json["nll"].get<double>() < 0);
  // The width of the particle table made the events.
  const Json& width = json["parameters"]["K*(892)0.width"];
  BOOST_TEST(std::abs(width["value"].get<double>() - 0.0473) < 3.5 * width["error"].get<double>());
  BOOST_TEST(json["fractions"]["rho"]["error"].get<double>() > 0);
  BOOST_TEST(json == json_of(plus(on_data("fit", options), {"--threads", "3"})));
  BOOST_TEST(contains(text_of(on_data("fit", {"--format", "markdown"})), "| parameter |"));
}

BOOST_AUTO_TEST_CASE(rules_apply_in_the_order_given) {
  BOOST_TEST(json_of(on_data("fit", {"--fix", "*", "--free", "*.width"}))["parameters"].size() ==
             2U);
  const Json fixed = json_of(on_data("fit", {"--free", "*.width", "--fix", "*"}));
  BOOST_TEST(fixed["parameters"].empty());
  BOOST_TEST(fixed["converged"] == true);
}

BOOST_AUTO_TEST_CASE(every_command_takes_the_result) {
  const std::string result = scratch_path("fit.yaml");
  const Json first = json_of(on_data("fit", {"--constrain", "rho(770)+.mass=775 +- 2 MeV", "--fix",
                                             "rho(770)+.width=0.15", "-o", result}));
  const Json again = json_of({"fit", result, "--data", data(), "--points", "65536"});
  BOOST_TEST(near(again["nll"], first["nll"], 1e-4));
  BOOST_TEST(again["parameters"].size() == 3U);
  BOOST_TEST(contains(text_of({"model", result}), "constrained to 0.775 +- 0.002"));
  BOOST_TEST(contains(text_of({"fractions", result}), "error of the fit"));
  BOOST_TEST(json_of({"evaluate", result, data()})["intensity"].size() == 1000U);
  BOOST_TEST(text_of({"model", result, "-o", "-"}) == read_text_file(result));
  BOOST_TEST(json_of({"toys", result, "-n", "1000", "--toys", "0"})["pulls"].size() == 3U);
}

BOOST_AUTO_TEST_CASE(a_fit_with_a_problem_names_it_and_exits_with_1) {
  const auto fails = [](const Arguments& more, const char* kind, const char* parameter,
                        const char* cause) {
    const Run done = run(plus(on_data("fit", more), {"--format", "json"}));
    const Json json = Json::parse(done.out);
    BOOST_TEST(done.status == 1);
    BOOST_TEST(contains(done.err, cause));
    BOOST_TEST(json["converged"] == false);
    BOOST_TEST(json["problems"][0]["kind"] == kind);
    BOOST_TEST(json["parameters"].at(parameter)["error"].is_null());
  };
  fails({"--free", "rho(770)+.mass", "--bound", "rho(770)+.mass=790 MeV:"}, "on_bound",
        "rho(770)+.mass", "rho(770)+.mass ends on its bound");
  fails({"--free", "rho.*"}, "flat", "rho.phase", "one amplitude needs 'fixed: true'");
}

BOOST_AUTO_TEST_CASE(every_command_warns_of_too_few_monte_carlo_events) {
  const std::string few = generated("few.csv", {"-n", "2000", "--flat"});
  const std::string variations = one_variation();
  for (const Arguments& arguments :
       {on_data("fit"), on_data("significance"), on_data("limit", {"--component", R"(=k, "star")"}),
        on_data("systematics", {"--variations", variations})}) {
    BOOST_TEST(contains(run(plus(arguments, {"--mc", few})).err, "too few Monte Carlo events"));
  }
}

// With whatever warnings.
Json fit_of(const Arguments& arguments) {
  const Run done = run(plus(arguments, {"--format", "json"}));
  BOOST_TEST_REQUIRE(done.status == 0, done.err);
  return Json::parse(done.out);
}

BOOST_AUTO_TEST_CASE(the_parts_of_an_error_stand_apart_and_reach_the_fractions) {
  const std::string result = scratch_path("parts.yaml");
  const Arguments fit = on_data("fit", {"--mc", generated("few.csv", {"-n", "2000", "--flat"}),
                                        "--purity", "0.98 +- 0.01", "-o", result});
  const Json json = fit_of(fit);
  for (const Json& number : {json["parameters"].front(), json["fractions"]["rho"]}) {
    const Json& parts = number["errors"];
    for (const Json& part : parts) BOOST_TEST(part.get<double>() > 0);
    BOOST_TEST(
        near(number["error"], std::hypot(parts["data"].get<double>(), parts["mc"].get<double>(),
                                         parts["purity"].get<double>())));
  }
  BOOST_TEST(contains(run(fit).out, "from data  Monte Carlo  purity"));

  // Two fractions and their one interference term add up to 1.
  const Json fractions = json_of({"fractions", result});
  BOOST_TEST(near(fractions["fractions"]["rho"]["stat"], json["fractions"]["rho"]["error"], 1e-3));
  BOOST_TEST(fractions["sum"]["stat"].get<double>() > 1e-3);
  BOOST_TEST(near(fractions["sum"]["stat"], fractions["interference_stat"]["rho"].front()));
}

// The fit's own errors of the fractions come from analytic slopes on other points.
BOOST_AUTO_TEST_CASE(the_observables_of_a_fit_have_its_errors) {
  const std::string events = scratch_path("muons.csv");
  const std::string result = scratch_path("muons.yaml");
  text_of({"generate", "d0_to_kpi0_munu", "-n", "2000", "-o", events});
  const Json fit =
      fit_of({"fit", "d0_to_kpi0_munu", "--data", events, "--points", "65536", "-o", result});
  const Json all = json_of({"observables", result, "-n", "16384"});
  BOOST_TEST(near(all["fractions"]["s_wave"]["stat"], fit["fractions"]["s_wave"]["error"], 0.01));
  BOOST_TEST(all["polarisations"]["longitudinal"]["stat"].get<double>() > 1e-3);
}

BOOST_AUTO_TEST_CASE(a_failed_fit_is_only_a_start) {
  const std::string result = scratch_path("failed.yaml");
  const std::string signal = generated("signal.csv", {"-n", "20000", "--seed", "2"});
  const Run failed = run(on_data("fit", {"--mc", signal, "-o", result}));
  BOOST_TEST(failed.status == 1);
  BOOST_TEST(contains(failed.err, "not simulated signal"));
  const std::string variations = one_variation();
  for (const Arguments& arguments : std::vector<Arguments>{
           {"generate", result, "-n", "10", "-o", "-"},
           {"fractions", result},
           {"toys", result, "-n", "100"},
           {"significance", result, "--data", data()},
           {"systematics", result, "--data", data(), "--variations", variations}})
    BOOST_TEST(is_refused(arguments, "the fit that wrote this file failed"), arguments[0]);
  BOOST_TEST(fit_of({"fit", result, "--data", data(), "--mc", "none"})["converged"] == true);
}

// The expected result of a refit is that of the first fit.
BOOST_AUTO_TEST_CASE(a_stored_fit_uses_or_demands_what_its_sample_had) {
  const std::string result = scratch_path("stored.yaml");
  const auto refit = [&](const std::string& events, const Arguments& more = {}) {
    return plus({"fit", result, "--data", events, "--points", "65536"}, more);
  };
  const auto is_same = [](const Json& one, const Json& other) {
    return near(one["nll"], other["nll"], 1e-8) &&
           near(one["fractions"]["rho"]["error"], other["fractions"]["rho"]["error"], 1e-4);
  };
  const auto demands = [](const Arguments& arguments, const char* cause) {
    const Run done = run(arguments);
    return done.status == 2 && done.err.find(cause) != std::string::npos;
  };
  const Json plain = fit_of(on_data("fit"));
  Json first =
      fit_of(on_data("fit", {"--purity", "0.95 +- 0.01", "--veto", "m23=:400 MeV", "-o", result}));
  BOOST_TEST(is_same(fit_of(refit(data())), first));
  BOOST_TEST(is_same(fit_of(refit(data(), {"--purity", "1", "--veto", "none"})), plain));
  BOOST_TEST(contains(run({"toys", result, "-n", "1000", "--toys", "0"}).err,
                      "--purity '0.95 +- 0.01' --veto m23=:0.4"));
  BOOST_TEST(demands(refit(generated("other.csv", {"-n", "1000", "--seed", "3"})), "other events"));
  BOOST_TEST(demands(refit(data(), {"--veto", "m12=:0.7"}), "with other vetoes"));
  BOOST_TEST(contains(run(refit(data(), {"--veto", "m12=:0.7", "--purity", "0.9"})).err,
                      "--veto m23=:0.4"));

  const std::string flat = generated("flat.csv", {"-n", "50000", "--flat"});
  fit_of(on_data("fit", {"--mc", flat, "-o", result}));
  BOOST_TEST(demands(refit(data()), "give it as --mc"));
  fit_of(on_data("fit", {"--background", flat, "--purity", "0.99", "-o", result}));
  BOOST_TEST(demands(refit(data()), "give them as --background"));

  const std::string text = read_text_file(generated("weighted.csv", {"-n", "3000", "--weighted"}));
  const std::string weighted = scratch_file("mine.csv", replaced(text, "weight", "mine"));
  first = fit_of(
      {"fit", model(), "--data", weighted, "--weight", "mine", "--points", "65536", "-o", result});
  BOOST_TEST(is_same(fit_of(refit(weighted)), first));
  BOOST_TEST(demands(refit(data()), "'mine'"));
  BOOST_TEST(is_same(fit_of(refit(data(), {"--weight", "none"})), plain));
}

// The expected errors are those that the fit itself gave.
BOOST_AUTO_TEST_CASE(the_fractions_of_a_fit_with_an_absent_amplitude_keep_their_errors) {
  const std::string result = scratch_path("absent.yaml");
  const std::string added = scratch_file(
      "k2.yaml", "format: 1\namplitudes: {k2: {chain: 'D0{K(2)*(1430)bar0{K-,pi+},pi0}'}}");
  const Json fitted =
      Json::parse(run(on_data("fit", {"--add", added, "-o", result, "--format", "json"})).out);
  BOOST_TEST_REQUIRE(fitted["problems"][0]["kind"] == "no_phase");
  const Json fractions =
      Json::parse(run({"fractions", result, "--format", "json"}).out)["fractions"];
  BOOST_TEST(near(fractions["rho"]["stat"], fitted["fractions"]["rho"]["error"], 0.15));
  BOOST_TEST(fractions["k2"]["stat"].is_null());
}

BOOST_AUTO_TEST_CASE(slips_of_typing_are_named) {
  BOOST_TEST(contains(run(on_data("fit", {"--fix", "*r\".phase=57"})).err, "write '57 deg'"));
  text_of(on_data("fit", {"--fix", "*r\".phase=57 deg"}));
  BOOST_TEST(contains(run(on_data("fit", {"--bound", "*r\".phase=0:90"})).err, "'0 deg:90 deg'"));
  BOOST_TEST(is_refused({"fit", model(), model(), "--data", data(), "--data", data()},
                        "would count twice"));
  BOOST_TEST(is_refused(on_data("fit", {"--purity", "0.86 +- 2"}), "cannot have the error 2"));

  // The two hardly interfere.
  const auto typed = [](const char* share) {
    return scratch_file("typed.yaml", std::string(R"(format: 1
decay: D0 -> K- pi+ pi0
amplitudes:
  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', fraction: 90 %, fixed: true}
  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', phase: 1, fraction: )") +
                                          share + "}");
  };
  BOOST_TEST(contains(run({"fractions", typed("30 %")}).err, "do not close"));
  BOOST_TEST(contains(run({"generate", typed("30 %"), "-n", "1", "-o", "-"}).err, "do not close"));
  text_of({"fractions", typed("10 %")});
}

BOOST_AUTO_TEST_CASE(a_phase_is_turned_into_its_bounds_and_left_alone_without_a_magnitude) {
  BOOST_TEST(json_of(on_data("fit", {"--bound", "*r\".phase=6.3:12"}))["converged"] == true);
  BOOST_TEST(json_of(on_data("fit", {"--fix", "flat.magnitude=0"},
                             "  flat: {chain: 'D0{NonResS0{K-,pi+},pi0}'}"))["parameters"]
                 .size() == 2U);
}

BOOST_AUTO_TEST_CASE(an_event_with_no_density_is_named) {
  // The helicity angle of the rho is a right angle here, where its spin factor vanishes.
  const std::string alone = scratch_file("rho.yaml",
                                         "format: 1\ndecay: D0 -> pi0 pi+ pi-\namplitudes:\n  rho: "
                                         "{chain: 'D0{rho(770)0{pi+,pi-},pi0}', fixed: true}\n");
  const std::string events =
      scratch_file("node.csv",
                   "# a comment\nE1,px1,py1,pz1,E2,px2,py2,pz2,E3,px3,py3,pz3\n"
                   "0.71289,0.7,0,0,0.57597,-0.35,0.43562,0,0.57597,-0.35,-0.43562,0\n");
  BOOST_TEST(is_refused({"fit", alone, "--data", events},
                        "node.csv:3: the density is zero for this event"));
}

BOOST_AUTO_TEST_CASE(each_kind_of_variation_moves_the_fit) {
  scratch_file(
      "other.yaml",
      two_resonances + std::string("particles: {rho(770)+: {lineshape: gounaris-sakurai}}"));
  text_of({"generate", model(), "-n", "30000", "--flat", "-o", scratch_path("mc.csv")});
  const std::string variations = scratch_file("variations.yaml", R"(format: 1
variations:
  both ways: {vary: {K*(892)0.mass: 2 MeV}}
  listed: [{set: {K*(892)0.mass: 0.89355}}, {set: {K*(892)0.mass: 0.89755}}]
  shape: {particles: {rho(770)+: {lineshape: gounaris-sakurai}}}
  replaced: {model: other.yaml}
  efficiency: {mc: mc.csv}
  extra: {insignificant: true, amplitudes: {flat: {chain: 'D0{NonResS0{K-,pi+},pi0}'}}}
)");
  const Json shifts = json_of(
      on_data("systematics", {"--variations", variations}))["quantities"]["rho.fraction"]["shifts"];
  BOOST_TEST(shifts.size() == 6U);
  for (const Json& shift : shifts) BOOST_TEST(std::abs(shift.get<double>()) > 1e-7);
  BOOST_TEST(near(shifts["both ways"], shifts["listed"], 1e-4));
  BOOST_TEST(near(shifts["shape"], shifts["replaced"], 1e-4));
  BOOST_TEST(
      contains(text_of(on_data("systematics", {"--variations", variations, "--unit", "stat"})),
               "in units of the statistical error"));
}

// The same events as a tuple has them: under other names, and gzipped.
std::string as_tuple(const std::string& path, const std::string& name) {
  const std::string text = read_text_file(path);
  return scratch_file(name, testing::gzipped("K_E,K_PX,K_PY,K_PZ,pi_E,pi_PX,pi_PY,pi_PZ,"
                                             "pi0_E,pi0_PX,pi0_PY,pi0_PZ" +
                                             text.substr(text.find('\n'))));
}

// The expected results are those of the plain files.
BOOST_AUTO_TEST_CASE(event_options_hold_for_all_files_or_for_those_that_they_name) {
  const std::string mc = generated("flat.csv", {"-n", "50000", "--flat"});
  const std::string tuple = as_tuple(data(), "data.gz");
  const std::string mc_tuple = as_tuple(mc, "flat.gz");
  const auto fit = [&](const std::string& of_mc, const std::string& particles) -> Arguments {
    return {"fit", model(), "--data", tuple, "--mc", of_mc, "--particles", particles};
  };
  const Json plain = json_of({"fit", model(), "--data", data(), "--mc", mc});
  BOOST_TEST(json_of(fit(mc_tuple, "K,pi,pi0"))["parameters"] == plain["parameters"]);
  BOOST_TEST(json_of(fit(mc, "K,pi,pi0@data"))["parameters"] == plain["parameters"]);
  BOOST_TEST(json_of(fit(mc_tuple, "K,pi,pi0@1"))["parameters"] == plain["parameters"]);
  BOOST_TEST(is_refused(fit(mc, "K,pi,pi0"), "give --particles 1,2,3. A value that ends in @"));
  BOOST_TEST(is_refused(on_data("fit", {"--rename", "sw=weight@mc"}), "there is no --mc"));
  BOOST_TEST(is_refused(fit(mc, "K,pi,pi0@data2"), "--particles: there is no model 2"));
  BOOST_TEST(is_refused(fit(mc, "K,pi,pi0@dat"), "unknown kind of file 'dat'"));
  BOOST_TEST(is_refused(on_data("fit", {"--momentum-unit", "MeV", "--momentum-unit", "GeV@data"}),
                        "given twice for --data"));
  BOOST_TEST(is_refused(on_data("fit", {"--momentum-unit", "MeV"}), "seem to be in GeV"));
  BOOST_TEST(is_refused(on_data("fit", {"--rename", "sw"}), "--rename: expected OLD=NEW"));
  for (const char* command : {"evaluate", "variables"}) {
    BOOST_TEST(text_of({command, model(), tuple, "--particles", "K,pi,pi0"}) ==
               text_of({command, model(), data()}));
  }

  const auto varied = [&](const std::string& file, const Arguments& more) {
    return json_of(
        on_data("systematics", plus({"--variations", one_variation("{mc: " + file + "}")}, more)));
  };
  BOOST_TEST(varied("flat.gz", {"--particles", "K,pi,pi0@mc"}) == varied("flat.csv", {}));
}

BOOST_AUTO_TEST_CASE(bad_input_is_refused_with_its_place) {
  BOOST_TEST(is_refused({"fit", model()}, "--data is required"));
  BOOST_TEST(is_refused({"significance", "--gain", "14.2"}, "--gain with --ndf"));
  BOOST_TEST(
      is_refused(on_data("fit", {"--free", "rho(770)+.mas"}),
                 "--free: unknown parameter 'rho(770)+.mas'; the nearest is 'rho(770)+.mass'"));
  BOOST_TEST(is_refused(on_data("fit", {"--purity", "86"}), "--purity: the purity is 86"));
  BOOST_TEST(is_refused(on_data("fit", {"--veto", "m12=890:900"}), "--veto: the window of m12"));
  BOOST_TEST(is_refused(on_data("fit", {"--veto", "m12@2=0.8:0.9"}), "names no sample"));
  BOOST_TEST(
      is_refused(on_data("fit", {"--bound", "rho(770)+.mass=1:0.5"}), "--bound: the lower bound"));
  BOOST_TEST(is_refused(on_data("fit", {"--constrain", "rho(770)+.mass=0.77"}),
                        "needs a symmetric error"));
  BOOST_TEST(is_refused(on_data("fit", {"--constrain", "rho(770)+.mass=775 +- 1"}),
                        "for MeV, write the unit"));
  BOOST_TEST(is_refused(on_data("fit", {"--profile", "rho.phase"}), "unknown free parameter"));
  BOOST_TEST(is_refused(on_data("fit", {"--data", data()}), "would count twice"));
  BOOST_TEST(is_refused(on_data("fit", {"-o", data()}), "is an input"));
  BOOST_TEST(is_refused(on_data("fit", {"-o", scratch_path("missing/fit.yaml")}),
                        "missing' does not exist"));
  BOOST_TEST(is_refused(on_data("fit", {}, "fit:\n  free: [nothing]\n"),
                        "model.yaml:7: unknown parameter"));
  BOOST_TEST(is_refused(on_data("fit", {}, "fit:\n  bounds: {rho.phase: [0, 1]}\n"),
                        "model.yaml:7: bounds are written"));
  BOOST_TEST(is_refused(on_data("fit", {},
                                "result:\n  converged: true\n  nll: 1\n  parameters:\n    a: "
                                "{value: 1, covariance: [1, 2]}\n"),
                        "model.yaml:10: this row of the covariance has 2 numbers"));
  BOOST_TEST(is_refused(on_data("limit", {"--component", "rho"}), "its magnitude is fixed"));
  BOOST_TEST(is_refused(on_data("limit", {"--component", "rho", "--cl", "90"}),
                        "--cl: the confidence level is 90"));
  const auto with_variation = [](const std::string& row) {
    return on_data("systematics", {"--variations", one_variation(row)});
  };
  BOOST_TEST(is_refused(with_variation("{vary: {radios: 1}}"),
                        "one.yaml:3: in the variation 'a': unknown parameter 'radios'"));
  BOOST_TEST(is_refused(with_variation("{vary: {radius: 2}}"), "the radius must be zero or more"));
  BOOST_TEST(is_refused(with_variation("{vary: {purity: 0.1}}"),
                        "in the variation 'a': the purity is 1.1"));
  BOOST_TEST(
      is_refused(with_variation("{vary: {}}"), "one.yaml:3: this variation changes nothing"));
  BOOST_TEST(is_refused(with_variation("1"), "one.yaml:3: expected a change"));
}

// The commands above are quiet, as they must be in a pipe.
BOOST_AUTO_TEST_CASE(progress_shows_an_estimate_and_is_erased) {
  std::ostringstream terminal;
  ProgressLine(terminal, ProgressLine::Seconds(1e6)).show("toys", 1, 4);
  BOOST_TEST(terminal.str().empty());
  ProgressLine(terminal, ProgressLine::Seconds(0)).show("toys", 1, 4);
  BOOST_TEST(contains(terminal.str(), "toys: 1 of 4, about "));
  BOOST_TEST(terminal.str().ends_with(" left\r\x1b[K"));
}

}  // namespace
}  // namespace recharm::cli
