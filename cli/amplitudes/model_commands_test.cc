// The commands on a model, as their users call them. Expected values are those of Table I of
// dp_to_k3pi, or closed forms.
#include <numbers>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::near;
using testing::scratch_file;
using testing::scratch_path;

std::string two_waves() {
  return scratch_file("vv.yaml", R"(format: 1
decay: D0 -> K- pi+ pi+ pi-
amplitudes:
  vv_s:
    chain: D0[S]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}
    fixed: true
  vv_p:
    chain: D0[P]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}
    magnitude: 0.4
    phase: 90 deg
)");
}

BOOST_AUTO_TEST_CASE(model_lists_waves_conventions_and_free_parameters) {
  const Json model = json_of({"model", two_waves()});
  BOOST_TEST(model.at("free") == Json({"vv_p.magnitude", "vv_p.phase"}));
  const Json top = model.at("amplitudes").at("vv_p").at("chains").at(0).at("vertices").at(0);
  BOOST_TEST(top.at("wave") == "P");
  BOOST_TEST(top.at("allowed_waves") == Json({"S", "P", "D"}));
  const std::string text = text_of({"model", two_waves()});
  BOOST_TEST(contains(text, "P wave (of S, P, D)"));
  BOOST_TEST(contains(text, "barrier: constant"));
  BOOST_TEST(contains(text, "Free parameters: 2"));
}

BOOST_AUTO_TEST_CASE(fractions_add_up_and_say_by_how_much_they_were_rescaled) {
  const Json all = json_of({"fractions", "dp_to_k3pi", "-n", "1e5"});
  double total = 0;
  for (const auto& [name, fraction] : all.at("fractions").items()) {
    total += fraction.at("value").get<double>();
    for (const auto& [other, term] : all.at("interference").at(name).items()) {
      BOOST_TEST(term == all.at("interference").at(other).at(name));
      total += term.get<double>() / 2;
    }
  }
  BOOST_TEST(near(total, 1));
  const double factor = all.at("rescaled_by");
  BOOST_TEST(near(all.at("fractions").at("I").at("value"), 0.149 * factor));
  // The printed total, within its rounding and that of its three waves.
  BOOST_TEST(near(all.at("groups").at("kstar0_rho").at("value"), 0.356 * factor, 0.01));
  BOOST_TEST(contains(text_of({"fractions", "dp_to_k3pi", "-n", "1e4"}), "rescaled by 1.0"));
  BOOST_TEST(contains(text_of({"fractions", "dp_to_k3pi", "-n", "1e4", "--format", "latex"}),
                      "\\toprule"));
}

// A phase that moves by pi reverses every interference of its row.
BOOST_AUTO_TEST_CASE(setting_a_phase_moves_all_that_depends_on_it) {
  const std::string set =
      "dp_to_k3pi/amplitudes.III.phase=" + std::to_string(3.84 - std::numbers::pi);
  const auto value = [](const Json& run, std::size_t i) {
    return run.at("entries").at(i).at("value").get<double>();
  };
  Arguments arguments{"reproduce", "dp_to_k3pi/kstar0_rho.longitudinal_fraction",
                      "dp_to_k3pi/interference.I.III", "dp_to_k3pi/interference.IV.VI"};
  const Json before = json_of(arguments);
  arguments.insert(arguments.end(), {"--set", set});
  const Json after = json_of(arguments);
  BOOST_TEST(value(after, 0) > 2 * value(before, 0));
  BOOST_TEST(near(value(after, 1), -value(before, 1), 1e-5));
  BOOST_TEST(value(after, 2) == value(before, 2));

  const Json inputs = before.at("entries").at(0).at("inputs");
  BOOST_TEST(std::ranges::count(inputs, "dp_to_k3pi/mass.kstar0") == 1);
  BOOST_TEST(std::ranges::count(inputs, "dp_to_k3pi/mass.a1") == 0);

  const Run model = run({"fractions", "dp_to_k3pi", "-n", "1e4", "--set", set, "--format", "json"});
  BOOST_TEST(contains(model.err, "this is a what-if"));
  BOOST_TEST(Json::parse(model.out).at("what_if") == true);
  BOOST_TEST(Json::parse(model.out).at("interference").at("I").at("III") > 0);
}

BOOST_AUTO_TEST_CASE(a_papers_model_can_be_written_out_and_edited) {
  const std::string copy = scratch_path("copy.yaml");
  text_of({"model", "dp_to_k3pi", "-o", copy});
  BOOST_TEST(!contains(read_text_file(copy), "entry"));
  BOOST_TEST(text_of({"fractions", copy, "-n", "1e4", "--format", "json"}) ==
             text_of({"fractions", "dp_to_k3pi", "-n", "1e4", "--format", "json"}));
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_bytes_on_any_number_of_threads) {
  const auto events = [](const char* seed, const char* threads) {
    return text_of(
        {"generate", two_waves(), "-n", "5000", "-o", "-", "--seed", seed, "--threads", threads});
  };
  const std::string first = events("1", "1");
  BOOST_TEST(std::ranges::count(first, '\n') == 5001);
  BOOST_TEST((events("1", "2") == first));
  BOOST_TEST((events("1", "7") == first));
  BOOST_TEST((events("2", "1") != first));
}

BOOST_AUTO_TEST_CASE(a_decay_alone_is_a_phase_space) {
  const std::string model =
      scratch_file("five.yaml", "format: 1\ndecay: D+ -> K- pi+ pi0 e+ nue\n");
  BOOST_TEST(contains(text_of({"generate", model, "-n", "2", "--flat", "--weighted", "-o", "-"}),
                      "pz5,weight\n"));
  BOOST_TEST(is_refused({"fractions", model}, "five.yaml: the model has no 'amplitudes'"));
}

// With A1(0) taken from it, the model returns the paper's branching fraction of the K*.
BOOST_AUTO_TEST_CASE(observables_give_absolute_rates_and_windows) {
  const auto value = [](const Json& all, const char* section, const char* name) {
    return all.at(section).at(name).at("value").get<double>();
  };
  const auto within = [](const char* q2) {
    return json_of({"observables", "d0_to_kpi0_munu", "-n", "1e4", "--q2", q2});
  };
  const Json all = within(":");
  BOOST_TEST(near(3 * value(all, "rates", "branching_fraction") * value(all, "fractions", "kstar"),
                  0.02062, 1e-8));
  BOOST_TEST(
      near(value(within(":0.5"), "rates", "share") + value(within("0.5 GeV^2:"), "rates", "share"),
           1, 1e-8));
  BOOST_TEST(
      contains(text_of({"observables", "d_to_k1_enu:d0", "-n", "1e4", "--mass", "1100 MeV:1.3"}),
               "for mass from 1.1 to 1.3 GeV"));
  BOOST_TEST(is_refused({"observables", "d0_to_kpi0_munu", "--mass", "1.9:2"},
                        "mass from 1.9 to 2 has no phase space"));
  BOOST_TEST(is_refused({"observables", "d0_to_kpi0_munu", "--q2", "0.5"}, "expected LOW:HIGH"));
  BOOST_TEST(
      is_refused({"observables", two_waves()}, "vv.yaml:2: this needs a semileptonic model"));
}

// The model's F_L in this window is 0.65, and 20000 events fix it to 0.01.
BOOST_AUTO_TEST_CASE(the_angular_fit_finds_the_polarisation_of_generated_events) {
  const std::string events = scratch_path("k1.csv");
  text_of({"generate", "d_to_k1_enu:dp", "-n", "20000", "-o", events});
  const std::string angles = text_of({"variables", "d_to_k1_enu:dp", events, "--mass", "1.1:1.3"});
  BOOST_TEST(std::ranges::count(angles, '\n') < 15000);
  const Run fit = run({"angular-fit", scratch_file("angles.csv", angles), "--format", "json"});
  BOOST_TEST(near(Json::parse(fit.out).at("longitudinal_fraction").at("value"), 0.652, 0.05));
}

// The K* holds the K- and either pi+, so those two masses have one spectrum.
BOOST_AUTO_TEST_CASE(a_spectrum_shares_out_the_rate) {
  const auto bins = [](const char* mass) {
    return json_of({"spectrum", two_waves(), mass, "--bins", "3"}).at("total");
  };
  const Json first = bins("m12");
  const Json second = bins("m13");
  double total = 0;
  for (std::size_t bin = 0; bin < 3; ++bin) {
    total += first.at(bin).at("value").get<double>();
    BOOST_TEST(near(first.at(bin).at("value"), second.at(bin).at("value"), 0.02));
  }
  BOOST_TEST(near(total, 1));
  BOOST_TEST(is_refused({"spectrum", two_waves(), "q2"}, "unknown variable 'q2'; allowed: m12"));
}

BOOST_AUTO_TEST_CASE(bad_usage_is_refused_and_loses_nothing) {
  const std::string model = two_waves();
  const std::string text = read_text_file(model);
  BOOST_TEST(is_refused({"generate", model, "-n", "5", "-o", model}, "this file is an input"));
  BOOST_TEST(read_text_file(model) == text);
  for (const char* count : {"0", "-3", "1.5", "many", "1e30"}) {
    BOOST_TEST(
        is_refused({"generate", model, "-n", count, "-o", "-"}, "-n: expected a whole number"));
  }
  BOOST_TEST(is_refused({"generate", model, "-n", "5"}, "--output is required"));
  BOOST_TEST(
      is_refused({"generate", model, "-n", "5", "-o", scratch_path("no/folder.csv")}, "folder"));
  BOOST_TEST(
      is_refused({"fractions", model, "--set", "vv_p.phase=1"}, "--set moves a ledger entry"));
  BOOST_TEST(contains(text_of({"list", "--particles"}), "K*(892)bar0"));
  BOOST_TEST(is_refused({"fractions", "dp_to_kpi"}, "the built-in models are: "));
  BOOST_TEST(is_refused({"fractions", model, "--sead", "1"}, "the nearest is '--seed'"));
}

}  // namespace
}  // namespace recharm::cli
