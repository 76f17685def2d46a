// The studies as a user runs them, on data that a model of three amplitudes has made.
#include <cmath>

#include "cli/testing.h"
#include "lib/base/io/text.h"
#include "lib/testing/fit_models.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::dalitz_text;
using testing::near;
using testing::scratch_file;
using testing::scratch_path;

const std::string absent = "ghost: {chain: 'D0{K*(892)bar-{K-,pi0},pi+}', magnitude: 0.01}";

std::string true_model() { return scratch_file("truth.yaml", dalitz_text()); }

std::string events(const std::string& name, const Arguments& options) {
  text_of(plus({"generate", true_model(), "-o", scratch_path(name)}, options));
  return scratch_path(name);
}

Run study(const std::string& command, const std::string& model, const Arguments& more) {
  static const std::string data = events("data.csv", {"-n", "2000"});
  return run(plus({command, scratch_file("model.yaml", model), "--data", data, "--points", "65536"},
                  more));
}

std::string variations(const std::string& rows) {
  return scratch_file("variations.yaml", "format: 1\nvariations:\n" + rows);
}

Run systematics(const std::string& rows, const std::string& format = "json") {
  return study("systematics", dalitz_text(),
               {"--variations", variations(rows), "--format", format});
}

std::vector<std::pair<std::string, Arguments>> each_study() {
  return {{"significance", {"--component", "kstar"}},
          {"limit", {"--component", "kstar"}},
          {"systematics", {"--variations", variations("  radius: {vary: {radius: 0.1}}")}}};
}

BOOST_AUTO_TEST_CASE(each_study_says_a_poor_chi_square) {
  for (auto [command, options] : each_study()) {
    const Run good = study(command, dalitz_text(), options);
    BOOST_TEST(good.err == "");
    BOOST_TEST(contains(good.out, "chi2/ndf"));
    options = plus(options, {"--format", "json"});
    const Run poor = study(command, dalitz_text("particles: {rho(770)+: {mass: 0.74}}"), options);
    BOOST_TEST(contains(poor.err, "describes the data poorly"), command);
    BOOST_TEST(contains(poor.out, "\"goodness\": {"), command);
  }
}

BOOST_AUTO_TEST_CASE(no_study_goes_on_with_signal_in_place_of_phase_space) {
  const std::string signal = events("signal.csv", {"-n", "30000", "--seed", "2"});
  for (const auto& [command, options] : each_study()) {
    const Run done = study(command, dalitz_text(), plus(options, {"--mc", signal}));
    BOOST_TEST(done.status == 1, command);
    BOOST_TEST(contains(done.err, "not simulated signal"), command);
    BOOST_TEST(!contains(done.out, "sigma"));
    BOOST_TEST(!contains(done.out, "is below"));
  }
  BOOST_TEST(contains(run({"toys", true_model(), "-n", "100", "--toys", "0", "--mc", signal}).err,
                      "simulated signal"));
}

BOOST_AUTO_TEST_CASE(a_variation_with_an_open_phase_leaves_no_total_unless_that_is_expected) {
  const Run failed = systematics("  more: {amplitudes: {" + absent + "}}");
  BOOST_TEST(failed.status == 1);
  BOOST_TEST(contains(failed.err, "add 'insignificant: true'"));
  const Json json = Json::parse(failed.out);
  BOOST_TEST(json["failures"].contains("more"));
  BOOST_TEST(json["quantities"]["kstar.phase"]["syst"].is_null());

  const Run meant = systematics("  more: {insignificant: true, amplitudes: {" + absent + "}}");
  BOOST_TEST(meant.status == 0);
  BOOST_TEST(Json::parse(meant.out)["quantities"]["kstar.phase"]["syst"].get<double>() > 0);

  // Here it is a coupling of the nominal model that has no phase.
  events("few.csv", {"-n", "12"});
  BOOST_TEST(systematics("  few: {insignificant: true, data: few.csv}").status == 1);
}

// Each variation writes the same density in another way, so no true shift is left.
BOOST_AUTO_TEST_CASE(a_change_of_convention_is_no_shift) {
  scratch_file("factor.yaml", replaced(dalitz_text(), "    phase: 1\n", "    factor: -2\n"));
  scratch_file("order.yaml", replaced(dalitz_text(), "{pi+,pi0}", "{pi0,pi+}"));
  scratch_file("barrier.yaml", dalitz_text("barrier: nominal"));
  scratch_file("reference.yaml", replaced(replaced(dalitz_text(), "    fixed: true\n", ""),
                                          "    phase: -2\n", "    fixed: true\n"));
  const Run done = systematics(
      "  a: {model: factor.yaml}\n  b: {model: order.yaml}\n  c: {model: barrier.yaml}\n"
      "  d: {model: reference.yaml}\n");
  BOOST_TEST(done.status == 0);
  const Json quantities = Json::parse(done.out)["quantities"];
  BOOST_TEST(quantities.size() == 7U);
  for (const auto& [name, one] : quantities.items()) {
    for (const Json& shift : one["shifts"])
      BOOST_TEST(std::abs(shift.get<double>()) < 0.02 * one["stat"].get<double>(), name);
  }
}

// The expected numbers are those of the JSON.
BOOST_AUTO_TEST_CASE(the_tables_of_systematics_keep_digits_names_and_units) {
  const std::string rows =
      "  total: {vary: {K*(892)0.mass: 0.001 MeV}}\n  $\\rho$ mass: {vary: {rho(770)+.mass: 1 "
      "MeV}}\n";
  const Json fraction = Json::parse(systematics(rows).out)["quantities"]["flat.fraction"];
  const std::string csv = systematics(rows, "csv").out;
  BOOST_TEST(csv.starts_with("quantity,value,stat,total (variation),$\\rho$ mass,total"));
  const std::vector<std::string_view> cells = split(split(trim(csv), '\n').back(), ',');
  BOOST_TEST(std::stod(std::string(cells.at(3))) ==
             std::abs(fraction["shifts"]["total"].get<double>()));

  const std::string latex = systematics(rows, "latex").out;
  BOOST_TEST(contains(latex, "& $\\rho$ mass &"));
  const std::string row = latex.substr(latex.find("flat.fraction & $") + 17);
  BOOST_TEST(near(std::stod(row), 100 * fraction["value"].get<double>(), 1e-2));
  BOOST_TEST(row.substr(0, row.find('$')).ends_with("\\%"));
}

BOOST_AUTO_TEST_CASE(no_gain_is_zero_sigma_with_no_sign) {
  for (const char* ndf : {"1", "2"})
    BOOST_TEST(!contains(text_of({"significance", "--gain", "-0", "--ndf", ndf}), "-0.0"));
}

BOOST_AUTO_TEST_CASE(toys_warn_of_few_events_and_take_a_background) {
  const std::string flat = events("flat.csv", {"-n", "2000", "--flat"});
  const Arguments toys{"toys", true_model(), "-n", "1000", "--toys", "2", "--points", "16384"};
  BOOST_TEST(contains(run(plus(toys, {"--mc", flat})).err, "too few Monte Carlo events"));
  BOOST_TEST(json_of(plus(toys, {"--background", flat, "--purity", "0.9"}))["failed"] == 0);
  BOOST_TEST(is_refused(plus(toys, {"--background", flat}), "toys need the purity"));
}

}  // namespace
}  // namespace recharm::cli
