// average, scan, cite and export. The expected values are closed forms of the printed numbers, and
// the rules of HEPData.
#include <cmath>
#include <filesystem>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/base/io/version.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using namespace testing;

std::string draft(const std::string& values) {
  return scratch_file("d.yaml", "format: 1\npaper: d\ntitle: A @draft\nvalues:\n" + values);
}

BOOST_AUTO_TEST_CASE(an_average_states_its_method_and_its_assumptions) {
  const Arguments omega{"average", "5.7 +2.5 -2.1", "4.76 +- 0.84"};
  Arguments stated = omega;
  stated.insert(stated.end(), {"--correlation", "0"});
  BOOST_TEST(json_of(omega)["value"] == json_of(stated)["value"]);
  BOOST_TEST(json_of(omega)["error"] == json_of(stated)["error"]);
  for (const Arguments& arguments : {omega, stated})
    BOOST_TEST(contains(text_of(arguments), "'pdg'"));
  BOOST_TEST(contains(text_of(omega), "taken as uncorrelated"));
  BOOST_TEST(json_of(stated)["assumes_no_correlation"] == false);
  BOOST_TEST(contains(text_of({"average", "k1_in_d_decays/eta.belle_*"}),
                      "Items 1, 2 come from one sample"));
  BOOST_TEST(json_of({"average", "d0_to_kpi0_munu/fit.r_v", "d0_to_kpi0_munu/fit.r_2"})["warnings"]
                 .size() == 1U);
  BOOST_TEST(
      json_of({"average", "k1_in_d_decays/eta.belle_free", "k1_in_d_decays/eta.accmor"})["warnings"]
          .empty());
  BOOST_TEST(contains(text_of({"average", "k1_in_d_decays/eta.accmor", "k1_in_d_decays/eta.lhcb"}),
                      "Item 2 enters as printed, though the finding k1_in_d_decays/"));
}

// The variances are 25 and the covariance 0.5 * 16, so the mean has the variance (25 + 8) / 2.
BOOST_AUTO_TEST_CASE(an_average_uses_the_correlations_that_a_file_declares) {
  const std::string file = draft(R"(  a: 10 +- 3 +- 4
  b: 12 +- 3 +- 4
correlations:
  shared: {between: [a, b], errors: syst, coefficient: 0.5}
)");
  const Json result = json_of({"average", file});
  BOOST_TEST(near(result["error"], std::sqrt(16.5)));
  BOOST_TEST(near(result["errors"]["syst"]["plus"], std::sqrt(12.0)));
  BOOST_TEST(result["assumes_no_correlation"] == false);
  BOOST_TEST(near(json_of({"average", file, "--correlate", "syst=0"})["error"], std::sqrt(12.5)));
}

BOOST_AUTO_TEST_CASE(an_average_takes_a_file_a_matrix_and_a_plot) {
  const std::string file = draft("  a: 10 +- 2\n  b: 14 +- 2\n");
  const Json result =
      json_of({"average", file, "--correlation", scratch_file("rho.csv", "1\n0.5,1\n"), "--scale",
               "none", "--plot", scratch_path("a.svg")});
  BOOST_TEST(near(result["value"], 12));
  BOOST_TEST(near(result["final_error"], std::sqrt(3.0), 1e-7));
  BOOST_TEST(near(result["scale_factor"], 2, 1e-7));
  BOOST_TEST(contains(read_text_file(scratch_path("a.svg")), "d/b"));
  text_of({"average", "(10 +- 2) %", "(14 +- 2) %", "--plot", scratch_path("b.svg")});
  BOOST_TEST(contains(read_text_file(scratch_path("b.svg")), "(14 ± 2) %"));
  BOOST_TEST(
      is_refused({"average", file, "--asymmetric", "best"}, "allowed: pdg, facing, mean, larger"));
  BOOST_TEST(
      is_refused({"fractions", "dp_to_k3pi", "--format", "bibtex"}, "this command has text, json"));
}

// The items and the results are those of the PDG's listings of 2026, at the node that is named.
BOOST_AUTO_TEST_CASE(an_average_is_printed_as_the_pdg_prints_it) {
  const auto rounded = [](Arguments items) {
    items.insert(items.begin(), "average");
    return json_of(items)["rounded"];
  };
  // M092M has two sides, and those of M213M differ by under a tenth.
  BOOST_TEST(rounded({"10885.3 +- 1.5 +2.2 -0.9", "10884.7 +3.6 -3.4 +8.9 -1.0"}) ==
             "10885.2 +2.6 -1.6");
  BOOST_TEST(rounded({"4025.5 +2.0 -4.7 +- 3.1", "4026.3 +- 2.6 +- 3.7", "4023.9 +- 2.2 +- 3.8",
                      "4022.9 +- 0.8 +- 2.7"}) == "4024.1 +- 1.9");
  // S032DCP: one item is precise, so nothing is scaled.
  BOOST_TEST(rounded({"-0.154 +- 0.029", "-0.62 +- 0.21 +- 0.10"}) == "-0.161 +- 0.029");
}

BOOST_AUTO_TEST_CASE(an_average_says_that_its_items_disagree) {
  const std::string text = text_of({"average", "0 +- 0.1", "10 +- 1"});
  BOOST_TEST(contains(text, "The items disagree"));
  BOOST_TEST(contains(text, "above 0.422: item 2"));
  BOOST_TEST(json_of({"average", "0 +- 1", "1 +- 1 +- 1 +- 1 [25]"})["disagreement"].is_null());
}

BOOST_AUTO_TEST_CASE(a_scan_follows_a_change_through_printed_results) {
  const std::string file = draft(R"(  mass: 400 +- 10 MeV
  twice: {printed: 801 +- 20 MeV, formula: 2 * mass}
  root: {printed: 0.55, formula: value(sqrt(twice / GeV - 0.5))}
  other: {printed: 2, formula: 1 + 1}
)");
  const Run done = run({"scan", "mass", "200:600 MeV", file, "--steps", "3", "--format", "json",
                        "--plot", scratch_path("s.svg")});
  BOOST_TEST(done.status == 0);
  BOOST_TEST(contains(done.err, "a step has no value"));
  const Json results = Json::parse(done.out)["results"];
  BOOST_TEST(results.size() == 2U);
  BOOST_TEST(near(results["d/twice"]["values"][2], 1.2));
  BOOST_TEST(near(results["d/twice"]["upper_errors"][2], 0.02));
  BOOST_TEST(results["d/root"]["values"][0].is_null());
  BOOST_TEST(near(results["d/root"]["values"][2], std::sqrt(1.201 - 0.5)));
  BOOST_TEST(contains(read_text_file(scratch_path("s.svg")), "mass [MeV]"));
  BOOST_TEST(text_of({"scan", file, "mass:total", "0:0.5", "twice", "--steps", "2"}) ==
             "d/mass:total,d/twice,d/twice:total\n0,0.8,0\n0.5,0.8,1\n");
  BOOST_TEST(
      contains(run({"scan", file, "mass", "300:500"}).err, "for that unit write '300:500 MeV'"));
  BOOST_TEST(is_refused({"scan", file, "mass", "1:2 deg"}, "does not suit"));
  BOOST_TEST(is_refused({"scan", file, "mass", "2:1"}, "from low to high"));
  BOOST_TEST(is_refused({"scan", file, "other", "1:2"}, "no result in d depends on"));
}

// The paper's column for 45 degrees has an analysis of its own.
BOOST_AUTO_TEST_CASE(a_scan_of_the_mixing_angle_meets_the_other_columns_and_states_its_convention) {
  const std::string rate = "k1_in_d_decays/rates.minus_kstar.";
  const Json scanned =
      json_of({"scan", "k1_in_d_decays/angles.at60", "30:60 deg", rate + "at60", "--steps", "3"});
  BOOST_TEST(near(scanned["results"][rate + "at60"]["values"][1],
                  json_of({"reproduce", rate + "at45"})["entries"][0]["value"], 1e-9));
  BOOST_TEST(scanned["conventions"][0]["id"] == "k1_in_d_decays/mixing_angle");
}

std::string keys_cited(const Arguments& arguments) {
  std::string keys;
  const Json citation = json_of(arguments);
  for (const Json& work : citation["works"]) keys.append(work["key"]).append(" ");
  return keys;
}

BOOST_AUTO_TEST_CASE(a_citation_has_what_a_result_used_and_no_more) {
  BOOST_TEST(keys_cited({"cite", "d0_to_kpi0_munu/st_yield"}) == "besiii_kpi recharm ");
  BOOST_TEST(keys_cited({"cite", "d0_to_kpi0_munu/branching_fraction"}) ==
             "besiii_kpi pdg_live recharm ");
  const std::string sentence = json_of({"cite", "d0_to_kpi0_munu/branching_fraction"})["sentence"];
  BOOST_TEST(contains(sentence, R"(//analyses/d0\_to\_kpi0\_munu:branching\_fraction)"));
  BOOST_TEST(contains(sentence, version));
  BOOST_TEST(contains(text_of({"cite", "d0_to_kpi0_munu/dt_yield"}), "does not recompute it"));
  BOOST_TEST(contains(text_of({"--version"}), version));

  const std::string file = draft(
      "  x: {formula: mass(D0) * sub_decays/omega_to_pions * k1_in_d_decays/eta.lhcb}\n  y: 1\n");
  BOOST_TEST(keys_cited({"cite", file}) == "d guo_wang_yu pdg2024 recharm ");
  BOOST_TEST(contains(text_of({"cite", "d0_to_kpi0_munu/st_yield"}), "year = {2024}"));
  BOOST_TEST(json_of({"cite", file})["uncited"][0]["id"] == "sub_decays/omega_to_pions");
}

BOOST_AUTO_TEST_CASE(an_export_keeps_digits_and_spells_errors_as_hepdata_does) {
  const std::string file = draft(R"(  one_side: 5.0_{-0.3}
  signed: 5.0 -+ 0.4
  relative: 20.0 +- 5% rel
  phase: 0.0 (fixed)
  zeros: 1.50 +- 0.00
  small: (1 +- 0.2)e-4
  limit: < 1.4e-4 @ 90% CL
  labels: 1.10 +0.20 -0.10 stat +- 0.3 syst +- 0.4 (lumi)
)");
  const std::string folder = scratch_path("out/hepdata");
  text_of({"export", file, "--hepdata", folder});
  const std::string table = read_text_file(folder + "/table1.yaml");
  for (
      const char* cell :
      {"{value: 5.0, errors: [{asymerror: {plus: '', minus: -0.3}}]}",
       "{value: 5.0, errors: [{symerror: -0.4}]}", R"({value: 20.0, errors: [{symerror: "5%"}]})",
       "{value: 0.0}", "{value: 1.50}", "{value: 1.e-4, errors: [{symerror: 0.2e-4}]}",
       "{value: 1.4e-4}", R"(paper"}, {name: "CL", value: "90%"}])",
       R"(paper"}, {name: "CL", value: "-"}])",
       R"({asymerror: {plus: 0.20, minus: -0.10}, label: "stat"}, {symerror: 0.3, label: "sys"}, {symerror: 0.4, label: "sys,lumi"})"}) {
    BOOST_TEST(contains(table, cell));
  }
  BOOST_TEST(is_refused({"export", "d0_to_kpi0_munu/tags", "--hepdata", folder}, "not empty"));
  BOOST_TEST(read_text_file(folder + "/table1.yaml") == table);
  BOOST_TEST(is_refused({"export", file, "--hepdata", file}, "cannot be made a folder"));
}

}  // namespace
}  // namespace recharm::cli
