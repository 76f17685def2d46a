// What users stored with a release opens, whole, in every later one. No file of stored/ is ever
// changed or made anew. An expected value is written in its file, or is worked out beside it from
// those that are, unless it is called a snapshot: that is what the first release gave.
#include <cmath>
#include <map>

#include "cli/testing.h"
#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/studies/toy_file.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/testing/scratch.h"
#include "lib/verdicts/ledger/reference_file.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::near;

std::string stored(const std::string& name) { return "compatibility/stored/" + name; }

// Warnings may come and go.
Json result_of(Arguments arguments, int status = 0) {
  arguments.insert(arguments.end(), {"--format", "json"});
  const Run done = run(arguments);
  BOOST_TEST_REQUIRE(done.status == status, done.err);
  return Json::parse(done.out);
}

Json entries_of(const Json& review) {
  Json by_name;
  for (const Json& entry : review.at("entries")) {
    const std::string id = entry.at("id");
    by_name[id.substr(id.find('/') + 1)] = entry;
  }
  return by_name;
}

BOOST_AUTO_TEST_CASE(a_reference_file_opens) {
  Json review = result_of({"check", stored("reference.yaml")});
  Json entries = entries_of(review);
  const std::map<std::string, double> printed{{"bare", 1.27e-3},
                                              {"signal", 6436},
                                              {"mass", 0.89289},
                                              {"ratio", 5.7},
                                              {"latex", 0.00729},
                                              {"limit", 1.4e-4},
                                              {"factor", 4.0 / 3},
                                              {"tags.kpi.yield", 1449.5e3},
                                              {"tags.kpi.efficiency", 0.6495},
                                              {"tags.k3pi.yield", 1944.2e3},
                                              {"tags.kpipi0.efficiency", 0.3552},
                                              {"angles.small", std::atan(1)},
                                              {"lifetime", 410.1e-15}};
  BOOST_TEST(entries.size() == printed.size() + 2);
  for (const auto& [name, value] : printed)
    BOOST_TEST(near(entries[name]["printed_value"], value), name);
  BOOST_TEST(near(entries["mass"]["errors"]["syst"]["printed_value"], 0.07e-3));
  BOOST_TEST(near(entries["ratio"]["errors"]["lumi-"]["printed_value"], 2.1));
  BOOST_TEST(entries["agrees"]["reading"] == Json({2.5, 3.5}));
  BOOST_TEST(entries["purity"]["kind"] == "derived");
  BOOST_TEST(entries["signal"]["sample"] == "run 1");
  BOOST_TEST(entries["mass"]["sample"] == "run 2");
  BOOST_TEST(entries["lifetime"]["confirmed"] == false);
  BOOST_TEST(entries["tags.kpi.yield"]["what"] == "single tags, K+ pi-");
  BOOST_TEST(entries["tags.kpi.yield"]["where"] == "Table 1");
  BOOST_TEST(entries["tags.kpi.yield"]["reason"] == "it comes from private events");
  BOOST_TEST(entries["tags.kpi.yield"]["findings"][0] == "stored/slip");
  BOOST_TEST(review["findings"][0]["explains"][0] == "stored/signal:stat");
  BOOST_TEST(review["findings"][0]["certainty"] == "likely");

  // What only an analysis shows.
  const ReferenceFile file = parse_reference_file(read_text_file(stored("reference.yaml")), "");
  BOOST_TEST(file.title == "A stored measurement");
  BOOST_TEST(file.version == "arXiv v1");
  BOOST_TEST(file.matching("factor").at(0)->decays.at(0) == "K*(892)-{K-,pi0}");
  BOOST_TEST(file.matching("lifetime").at(0)->exact);
  BOOST_TEST(file.conventions.at(0).entries.contains("stored/angles.small"));
  BOOST_TEST((file.allowances.at(0).size > 0.29e-3 && file.allowances.at(0).size < 0.31e-3));
}

BOOST_AUTO_TEST_CASE(a_manuscript_opens) {
  Json review = result_of({"check", stored("manuscript.yaml")}, 1);
  Json entries = entries_of(review);
  const std::map<std::string, double> values{
      {"branching_fraction", 600 / (20000 * 0.5)},
      {"doubled", 0.12},
      {"sums", 600 + 5 + 1 + 2},
      {"means", (3.0 / 16 + 8.0 / 9) / (1.0 / 16 + 1.0 / 9) + 1 + 2},
      {"errors", 3 + 4 + 4 + 2 + 4 + 4},
      {"powers", 1 + 2 + 3 + 3 + 8},
      {"angles", 1.75},
      {"share", 1.0 / 3},
      {"particles", 1.86484 + 0.0473},  // As in released/particles.txt.
      {"photons", 0.98823},             // As in reference_values/sub_decays.yaml.
      {"built_in", 6436},               // As in that paper.
      {"modes.kpi.efficiency", 0.25},
      {"modes.k3pi.again", 200},
      {"modes.total.tried", 3600},
      {"modes.total.efficiency", 1.0 / 6},
      {"half", 300}};
  for (const auto& [name, value] : values)
    BOOST_TEST(near(entries[name]["value"], value, 1e-6), name);
  BOOST_TEST(entries["branching_fraction"]["errors"]["stat"]["verdict"] == "taken");
  BOOST_TEST(entries["branching_fraction"]["errors"]["syst"]["verdict"] == "reproduced");
  BOOST_TEST(entries["wrong"]["verdict"] == "differs");
  BOOST_TEST(review["summary"]["draft"]["differs"] == 1);
}

// A snapshot. It moves with nearly every number and word of a model.
void check_intensity(const std::string& model, double snapshot) {
  Json values = result_of({"evaluate", stored(model + ".yaml"), stored(model + "_event.csv")});
  BOOST_TEST(near(values["intensity"][0], snapshot, 1e-7), model);
}

BOOST_AUTO_TEST_CASE(a_hadronic_model_opens) {
  check_intensity("hadronic", 190.5470386);
  Json model = result_of({"model", stored("hadronic.yaml")});
  Json& parameters = model["parameters"];
  BOOST_TEST(model["amplitudes"].size() == 6U);
  BOOST_TEST(model["groups"]["vv"] == Json({"vv_s", "vv_p"}));
  BOOST_TEST(near(parameters["vv_p.magnitude"]["error"], 0.1));
  BOOST_TEST(parameters["vv_p.magnitude"]["bounds"] == Json({0, 2}));
  BOOST_TEST(near(parameters["rho(770)0.width"]["constraint"]["error"], 0.001));
  BOOST_TEST(parameters["scalars.phase"]["shared"] == "vv_p.phase");
  for (const char* name : {"vv_s.phase", "omega.phase", "a1.magnitude", "own.phase"})
    BOOST_TEST(parameters[name]["fixed"] == true, name);
  for (const char* name : {"omega.magnitude", "a1.phase", "rho(770)0.mass"})
    BOOST_TEST(parameters[name]["fixed"] == false, name);

  Json given = result_of({"fractions", stored("dalitz.yaml"), "-n", "65536"})["fractions"];
  BOOST_TEST(near(given["rho"]["value"], 2 * given["kstar"]["value"].get<double>(), 1e-2));
}

BOOST_AUTO_TEST_CASE(a_semileptonic_model_opens) {
  check_intensity("semileptonic", 324.6276418);
  check_intensity("three_hadrons", 18.61297370);
  const auto branching_fraction = [](const std::string& model) -> double {
    return result_of(
        {"observables", stored(model), "-n", "4096"})["rates"]["branching_fraction"]["value"];
  };
  // Snapshots, to the errors of their integrals.
  BOOST_TEST(near(branching_fraction("semileptonic.yaml"), 0.03497094, 1e-6));
  BOOST_TEST(near(branching_fraction("three_hadrons.yaml"), 2.29271e-4, 1e-4));
  BOOST_TEST(result_of({"model", stored("semileptonic.yaml")})["parameters"]["r_2"]["fixed"] ==
             true);
}

// Its covariance is used only if the model still has the intensity of its `probe`.
BOOST_AUTO_TEST_CASE(the_result_of_a_fit_opens) {
  Json kstar = result_of({"fractions", stored("fitted.yaml"), "-n", "65536"})["fractions"]["kstar"];
  // Snapshots of what that fit printed.
  BOOST_TEST(near(kstar["value"], 0.3510, 1e-2));
  BOOST_TEST(near(kstar["stat"], 0.0746, 1e-2));
}

BOOST_AUTO_TEST_CASE(variations_and_additions_open) {
  const Arguments fit{stored("fitted.yaml"), "--data", stored("events.csv"), "--points", "65536"};
  const auto with_fit = [&](Arguments arguments) {
    arguments.insert(arguments.begin() + 1, fit.begin(), fit.end());
    return result_of(arguments);
  };
  Json phase = with_fit(
      {"systematics", "--variations", stored("variations.yaml")})["quantities"]["kstar.phase"];
  BOOST_TEST(near(phase["value"], 0.58656, 1e-2));  // As in fitted.yaml.
  BOOST_TEST(phase["shifts"].size() == 9U);
  for (const char* name : {"radius", "mass", "shape", "inline", "added", "mc", "background"})
    BOOST_TEST(std::abs(phase["shifts"][name].get<double>()) > 1e-4, name);
  // These two name the nominal files.
  for (const char* name : {"model", "data"})
    BOOST_TEST(std::abs(phase["shifts"][name].get<double>()) < 1e-4, name);
  Json added = with_fit({"fit", "--add", stored("additions.yaml")});
  BOOST_TEST(added["fractions"].contains("charged"));
  BOOST_TEST(added["groups"].contains("kstars"));
}

BOOST_AUTO_TEST_CASE(double_tags_and_the_json_of_a_yield_open) {
  Json modes = result_of({"double-tag", stored("double_tag.yaml")});
  BOOST_TEST(near(modes["branching_fraction"]["value"], 100 / (0.8 * 0.25 * (1e4 + 1e4))));
  Json mean = result_of({"double-tag", stored("mean_efficiency.yaml")});
  Json fitted = Json::parse(read_text_file(stored("yield.json")))["window"]["yields"]["signal"];
  BOOST_TEST(near(mean["branching_fraction"]["value"], fitted["value"].get<double>() / 1000));
  BOOST_TEST(near(mean["branching_fraction"]["error"], fitted["error"].get<double>() / 1000));
}

BOOST_AUTO_TEST_CASE(tables_open) {
  const Model model = load_model(parse_model_file(read_text_file(stored("dalitz.yaml")), ""));
  BOOST_TEST(read_events(stored("events.csv"), model.decay).size() == 60U);
  const Events events = read_events(stored("columns.csv"), model.decay);
  BOOST_TEST((events.weights == std::vector{1.5, -0.5}));
  BOOST_TEST((events.backgrounds == std::vector{0.25, 2.0}));
  // The kaon's px, which is mirrored for the charge -1.
  BOOST_TEST(near(events.momenta[1][0], 0.6, 1e-5));
  BOOST_TEST(near(events.momenta[1][1], -0.6, 1e-5));

  Json angular = result_of({"angular-fit", stored("angular_bins.csv")});
  BOOST_TEST(angular["modes"][0]["data"] == 3872);
  BOOST_TEST(angular["modes"][0]["background"] == 160);
  BOOST_TEST(near(angular["asymmetry"]["value"], 0.2446, 1e-3));  // A snapshot.

  Json average =
      result_of({"average", "1 +- 1", "2 +- 1", "--correlation", stored("correlations.txt")});
  BOOST_TEST(near(average["error"], std::sqrt((1 + 0.5) / 2), 1e-6));
}

BOOST_AUTO_TEST_CASE(toy_files_open) {
  Json whole = result_of({"merge", stored("toys.csv")});
  BOOST_TEST(whole["toys"] == 4);
  BOOST_TEST(whole["failed"] == 0);
  BOOST_TEST(
      near(whole["pulls"]["kstar.magnitude"]["mean"], -0.273841788448, 1e-9));  // A snapshot.
  BOOST_TEST(result_of({"merge", stored("toys_2_of_2.csv"), stored("toys_1_of_2.csv")}) == whole);
  // A kill has cut its third row.
  BOOST_TEST(result_of({"merge", stored("toys_unfinished.csv"), "--partial"})["toys"] == 2);

  const Run troubled = run({"merge", stored("toys_with_problems.csv"), "--format", "json"});
  BOOST_TEST(contains(troubled.err, "setting it changes nothing"));
  BOOST_TEST(Json::parse(troubled.out)["what_if"] == true);
  BOOST_TEST(Json::parse(troubled.out)["failures"][0]["problems"][0]["kind"] == "no_phase");
}

BOOST_AUTO_TEST_CASE(toys_of_another_version_are_summarised_and_never_mixed) {
  const auto of_other_version = [](const std::string& name) {
    const ToyFile file(read_text_file(stored(name)), name);
    ToyHeading heading = file.heading();
    heading.fingerprint.front() = {"version", "0.0.1"};
    return testing::scratch_file(name, file_text(heading, file.toys()));
  };
  const std::string first = of_other_version("toys_1_of_2.csv");
  BOOST_TEST(result_of({"merge", first, of_other_version("toys_2_of_2.csv")}) ==
             result_of({"merge", stored("toys.csv")}));
  BOOST_TEST(
      is_refused({"merge", stored("toys_2_of_2.csv"), first}, "the version is '0.0.1' here"));

  const std::string unfinished = of_other_version("toys_unfinished.csv");
  BOOST_TEST(is_refused({"toys", stored("fitted.yaml"), "-n", "200", "--toys", "4", "--points",
                         "4096", "--resume", "-o", unfinished},
                        "Versions cannot be mixed; 'merge --partial' summarises"));
  BOOST_TEST(result_of({"merge", unfinished, "--partial"})["toys"] == 2);
}

}  // namespace
}  // namespace recharm::cli
