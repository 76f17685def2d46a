#include <cmath>
#include <map>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::scratch_file;
using testing::scratch_path;

// The expected per cents are a snapshot of a separate integration of the same formulas with numpy,
// which is not kept here. They are no published numbers.
BOOST_AUTO_TEST_CASE(the_three_body_models_keep_their_fractions) {
  using Percents = std::map<std::string, double>;
  const std::map<std::string, Percents> expected{{"cleo_d0_to_kpipi0",
                                                  {{"rho", 79.20},
                                                   {"kstar_minus", 16.49},
                                                   {"kstar_zero", 12.71},
                                                   {"rho_1700", 0.95},
                                                   {"k0_1430_zero", 4.11},
                                                   {"k0_1430_minus", 3.36},
                                                   {"kstar_1680_minus", 1.35},
                                                   {"constant", 7.51}}},
                                                 {"babar_ds_to_kkpi",
                                                  {{"kstar", 47.43},
                                                   {"phi", 42.32},
                                                   {"f0_980", 16.24},
                                                   {"k0_1430", 2.29},
                                                   {"f0_1710", 1.19},
                                                   {"f0_1370", 1.00}}},
                                                 {"babar_d0_to_kspipi",
                                                  {{"kstar_minus", 56.19},
                                                   {"k2_1430_minus", 2.14},
                                                   {"kstar_1680_minus", 0.71},
                                                   {"kstar_plus", 0.46},
                                                   {"k2_1430_plus", 0.01},
                                                   {"rho", 20.15},
                                                   {"omega", 0.90},
                                                   {"f2_1270", 0.54},
                                                   {"k0_1430_minus", 9.82},
                                                   {"k0_1430_plus", 0.01},
                                                   {"s_wave", 11.90}}}};
  for (const auto& [name, percents] : expected) {
    const Json fractions = json_of({"fractions", name, "--points", "2e5"})["fractions"];
    for (const auto& [amplitude, percent] : percents) {
      BOOST_TEST_INFO_SCOPE(name << " " << amplitude);
      BOOST_TEST(std::abs(100 * fractions[amplitude]["value"].get<double>() - percent) < 0.1);
    }
  }
}

constexpr const char* dalitz_model = R"(format: 1
decay: D0 -> K- pi+ pi0
spin_factors: zemach
bachelor_frame: resonance
outside_pole: effective-mass
amplitudes:
  rho: {chain: 'D0{rho(770)+{pi+,pi0},K-}', fixed: true}
  kstar: {chain: 'D0{K*(892)bar0{K-,pi+},pi0}', magnitude: 0.5, phase: 1}
  flat: {chain: 'D0{K-,pi+,pi0}', magnitude: 1.5, phase: -1}
)";

std::string truth() { return scratch_file("dalitz.yaml", dalitz_model); }

std::string efficiency() {
  return scratch_file(
      "efficiency.csv",
      "m12sq,m13sq,efficiency\n0.8,0.8,0.2\n0.8,2.4,0.3\n2.4,0.8,0.9\n2.4,2.4,0.6\n");
}

std::string sideband() {
  return scratch_file(
      "sideband.csv",
      "mprime,thetaprime,count\n.25,.25,900\n.25,.75,50\n.75,.25,100\n.75,.75,400\n");
}

std::string simulated(const std::string& name, const Arguments& options) {
  text_of(plus({"generate", truth(), "-o", scratch_path(name)}, options));
  return scratch_path(name);
}

const Arguments& mock_fit() {
  static const Arguments fit{
      "fit",
      truth(),
      "--purity",
      "0.7",
      "--data",
      simulated("mock.csv", {"-n", "6000", "--purity", "0.7", "--efficiency", efficiency(),
                             "--background-shape", sideband()})};
  return fit;
}

// The expected values are those of the model that made the events.
double largest_pull(const Arguments& options) {
  const Json fit =
      Json::parse(run(plus(plus(mock_fit(), options), {"--starts", "1", "--format", "json"})).out);
  if (fit["converged"] != true) return HUGE_VAL;
  double largest = 0;
  for (const auto& [name, value] : {std::pair("kstar.magnitude", 0.5),
                                    {"kstar.phase", 1},
                                    {"flat.magnitude", 1.5},
                                    {"flat.phase", -1}}) {
    const Json& one = fit["parameters"][name];
    largest = std::max(largest,
                       std::abs(one["value"].get<double>() - value) / one["error"].get<double>());
  }
  return largest;
}

BOOST_AUTO_TEST_CASE(a_mock_sample_is_fitted_with_its_histograms_and_not_without) {
  const Arguments shape{"--background-shape", sideband()};
  const Arguments both = plus(shape, {"--efficiency", efficiency(), "--points", "1e5"});
  const std::string stored = scratch_path("stored.yaml");
  BOOST_TEST(largest_pull(plus(both, {"-o", stored})) < 3.5);
  BOOST_TEST(largest_pull(plus(shape, {"--points", "1e5"})) > 5);
  BOOST_TEST(largest_pull({"--efficiency", efficiency(), "--points", "1e5"}) > 5);
  BOOST_TEST(
      contains(read_text_file(stored),
               "spin_factors: zemach\nbachelor_frame: resonance\noutside_pole: effective-mass\n"));

  Arguments again = mock_fit();
  again[1] = stored;
  BOOST_TEST(
      contains(run(plus(again, shape)).err, "give it as --efficiency, or give --efficiency none"));
  BOOST_TEST(
      contains(run(plus(again, {"--efficiency", "none"})).err, "give it as --background-shape"));
}

BOOST_AUTO_TEST_CASE(monte_carlo_events_of_a_named_model_give_the_efficiency) {
  const Arguments options{
      "--background-shape", sideband(), "--mc",
      simulated("signal.csv", {"-n", "6e4", "--efficiency", efficiency(), "--seed", "2"})};
  BOOST_TEST(largest_pull(plus(options, {"--mc-model", truth()})) < 3.5);
  BOOST_TEST(largest_pull(options) > 5);
  BOOST_TEST(is_refused(plus(plus(mock_fit(), options), {"--mc-model", "babar_ds_to_kkpi"}),
                        "this model has the decay D(s)+"));
  BOOST_TEST(is_refused(plus(plus(mock_fit(), options), {"--efficiency", efficiency()}),
                        "give the efficiency already"));
}

BOOST_AUTO_TEST_CASE(what_contradicts_a_histogram_is_refused) {
  const std::string hole = scratch_file(
      "hole.csv", "m12sq,m13sq,efficiency\n0.8,0.8,0\n0.8,2.4,1\n2.4,0.8,1\n2.4,2.4,1\n");
  BOOST_TEST(
      is_refused(plus(mock_fit(), {"--efficiency", hole}), "has no efficiency at this event"));
  BOOST_TEST(is_refused(plus(mock_fit(), {"--mc-model", truth()}), "it is for the events of --mc"));
  BOOST_TEST(
      is_refused({"generate", truth(), "-n", "9", "-o", "-", "--background-shape", sideband()},
                 "it needs a --purity below 1"));
  const std::string four =
      scratch_file("four.yaml", "format: 1\ndecay: D0 -> K- pi+ pi+ pi-\nspin_factors: zemach\n");
  BOOST_TEST(is_refused({"model", four},
                        "four.yaml:3: 'spin_factors: zemach' is for a decay into three mesons"));
}

}  // namespace
}  // namespace recharm::cli
