// The commands on printed numbers. The expected values are closed forms of the printed numbers, the
// verdicts of the papers' analyses, and the rules of HEPData.
#include <cmath>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "lib/testing/checks.h"
#include "lib/testing/scratch.h"
#include "recharm/program.h"
#include "recharm/review.h"

namespace recharm::testing {
namespace {

const Ledger& papers() {
  static const Ledger ledger(built_in_papers());
  return ledger;
}

// Its first value is on line 5.
std::string draft(const std::string& values) {
  return scratch_file("d.yaml", "format: 1\npaper: d\ntitle: A @draft\nvalues:\n" + values);
}

// Eq. (1) of d0_to_kpi0_munu as it is printed, which gives 0.7207 %.
const std::string slip = R"(  dt_yield: {printed: 6436 +- 119 stat, where: page 4}
  st_yield: {printed: (7896.1 +- 3.4 stat)e3}
  efficiency: {printed: (11.31 +- 0.02) %}
  branching_fraction:
    printed: (0.729 +- 0.014 stat) %
    formula: dt_yield / (st_yield * efficiency)
)";

nlohmann::json parsed(const auto& result) { return nlohmann::json::parse(to_json(result)); }

BOOST_AUTO_TEST_CASE(a_paper_typed_as_a_file_gets_the_verdicts_of_its_analyses) {
  const Review typed = check(papers(), {.file = "docs/example/kpi0_munu.yaml"});
  const Review built_in = reproduce(papers(), {.selection = {"d0_to_kpi0_munu"}});
  int compared = 0;
  for (const Assessment& assessment : built_in.reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      if (field.basis != Basis::arithmetic || field.verdict == Verdict::derived) continue;
      const Entry& entry = typed.ledger->entry("kpi0_munu/" + name_of(field.field.entry));
      const FieldAssessment& other = typed.reproduction.of(entry).field(field.field.label);
      BOOST_TEST_CONTEXT(to_string(field.field)) {
        BOOST_TEST((other.verdict == field.verdict));
        BOOST_TEST(near(other.value.value_or(NAN), field.value.value_or(NAN), 1e-9));
        BOOST_TEST(near(other.tolerance.value_or(Tolerance()).total(),
                        field.tolerance.value_or(Tolerance()).total(), 1e-6));
      }
      ++compared;
    }
  }
  BOOST_TEST(compared == 53);  // A snapshot, so that none can drop out unseen.
}

BOOST_AUTO_TEST_CASE(a_number_that_differs_gets_its_factor_and_a_hint) {
  const std::string file = draft(slip);
  const Review review = check(papers(), {.file = file});
  BOOST_TEST(!review.passes());
  const nlohmann::json result = parsed(review)["entries"].at(3);
  const double expected = 6436 / (7896.1e3 * 0.1131);
  BOOST_TEST(result["verdict"] == "differs");
  BOOST_TEST(near(result["value"], expected));
  BOOST_TEST(result["inputs"].size() == 3U);
  BOOST_TEST(near(result["hint"]["factor"], 0.00729 / expected));
  BOOST_TEST(result["hint"]["suspects"][0]["kind"] == "sub_decay");
  BOOST_TEST(contains(report(review).str(Format::markdown), "| 0.729 % | *0.72068 %* |"));
  BOOST_TEST(contains(report(review).str(Format::latex), R"($0.729\%$ & $\mathit{0.72068\%}$)"));
  BOOST_TEST(
      contains(report(explain(papers(), {{file, "branching_fraction"}})).str(), file + ":10"));
  const Review mended = check(papers(), {.file = file, .set = {"efficiency=11.18 %"}});
  BOOST_TEST(mended.passes());
  BOOST_TEST(contains(report(mended).str(), "reproduced (was differs)"));
}

BOOST_AUTO_TEST_CASE(a_file_may_have_the_name_of_a_built_in_paper) {
  const Review review = check(
      papers(), {scratch_file("same.yaml", "format: 1\npaper: d0_to_kpi0_munu\nvalues:\n" + slip)});
  BOOST_TEST(contains(review.warnings.at(0), "takes the place of the built-in paper"));
  BOOST_TEST(review.reproduction.entries.size() == 4U);
  BOOST_TEST(!review.passes());
}

BOOST_AUTO_TEST_CASE(a_stray_byte_harms_only_a_number_and_a_backslash_none) {
  const std::string file =
      draft("  a: {printed: \"1 \\pm 2\", what: K\xF6ln, where: \xA7 2}  # \xB5\n");
  BOOST_TEST(parsed(list(papers(), {{file}}))["entries"][0]["printed"] == "1 +- 2");
  BOOST_TEST(throws<InputError>([] { check(papers(), {draft("  a: 1 \xB1 2\n")}); }, "d.yaml:5: "));
}

BOOST_AUTO_TEST_CASE(the_starter_passes_its_check_and_nothing_is_overwritten) {
  const std::string file =
      new_manuscript(papers(), {scratch_path("2 new: draft.yaml")}).files.at(0);
  const nlohmann::json counts = parsed(check(papers(), {file}))["summary"]["draft_2_new__draft"];
  BOOST_TEST(counts["reproduced"] == 10);  // Its seven results, and three errors.
  BOOST_TEST(counts["differs"] == 0);

  std::filesystem::create_symlink(scratch_path("nowhere"), scratch_path("link.yaml"));
  for (const std::string& taken : {draft(slip), scratch_path("link.yaml")})
    BOOST_TEST(throws<InputError>([&] { new_manuscript(papers(), {taken}); }, "it exists"));
  BOOST_TEST(read_text_file(scratch_path("d.yaml")).ends_with(slip));
}

BOOST_AUTO_TEST_CASE(words_stay_words_in_each_format) {
  Review review = check(papers(), {draft(slip + R"(    what: '=SUM(A1) <b>|*x* \input{a} 5% $_ "q"'
)")});
  review.for_referee = true;
  const Document shown = report(review);
  BOOST_TEST(contains(shown.str(Format::csv), R"(,"'=SUM(A1) <b>|*x* \input{a} 5% $_ ""q""",)"));
  BOOST_TEST(contains(shown.str(Format::markdown),
                      R"(| =SUM(A1) &lt;b&gt;\|\*x\* \\input{a} 5% \$\_ "q" |)"));
  BOOST_TEST(contains(shown.str(Format::latex), R"($\backslash$input$\lbrace$a$\rbrace$ 5\%)"));
  const Listing listed = list(papers(), {{"d0_to_kpi0_munu/fixed.effective_range"}});
  BOOST_TEST(contains(report(listed).str(Format::csv), ",'-0.81 GeV^-1,"));
}

BOOST_AUTO_TEST_CASE(an_average_states_its_method_and_its_assumptions) {
  const auto text = [](const std::vector<std::string>& items) {
    return report(average(papers(), {items})).str();
  };
  BOOST_TEST(contains(text({"5.7 +2.5 -2.1", "4.76 +- 0.84"}), "'pdg'"));
  BOOST_TEST(contains(text({"0 +- 0.1", "10 +- 1"}), "taken as uncorrelated"));
  BOOST_TEST(contains(text({"0 +- 0.1", "10 +- 1"}), "The items disagree"));
  BOOST_TEST(contains(text({"0 +- 0.1", "10 +- 1"}), "above 0.422: item 2"));
  const std::string eta = "k1_in_d_decays/eta.";
  BOOST_TEST(contains(text({eta + "belle_*"}), "Items 1, 2 come from one sample"));
  BOOST_TEST(contains(text({"d0_to_kpi0_munu/fit.r_v", "d0_to_kpi0_munu/fit.r_2"}), "one sample"));
  BOOST_TEST(contains(text({eta + "accmor", eta + "lhcb"}),
                      "Item 2 enters as printed, though the finding"));
  BOOST_TEST(
      average(papers(), {{eta + "belle_free", eta + "accmor"}}).combination.warnings.empty());
  const nlohmann::json stated =
      parsed(average(papers(), {.items = {"0 +- 1", "1 +- 1 +- 1 +- 1 [25]"}, .correlation = "0"}));
  BOOST_TEST(stated["assumes_no_correlation"] == false);
  BOOST_TEST(stated["disagreement"].is_null());
}

// The variances are 25 and the covariance 0.5 * 16, so the mean has the variance (25 + 8) / 2.
BOOST_AUTO_TEST_CASE(an_average_uses_the_correlations_that_a_file_declares) {
  const std::string file = draft(R"(  a: 10 +- 3 +- 4
  b: 12 +- 3 +- 4
correlations:
  shared: {between: [a, b], errors: syst, coefficient: 0.5}
)");
  const nlohmann::json result = parsed(average(papers(), {{file}}));
  BOOST_TEST(near(result["error"], std::sqrt(16.5)));
  BOOST_TEST(near(result["errors"]["syst"]["plus"], std::sqrt(12.0)));
  BOOST_TEST(result["assumes_no_correlation"] == false);
  BOOST_TEST(near(parsed(average(papers(), {{file}, {"syst=0"}}))["error"], std::sqrt(12.5)));
}

// The items and the results are those of the PDG's listings of 2026, at the node that is named.
BOOST_AUTO_TEST_CASE(an_average_is_printed_as_the_pdg_prints_it) {
  const auto rounded = [](const std::vector<std::string>& items) {
    return parsed(average(papers(), {items}))["rounded"];
  };
  // M092M has two sides, and those of M213M differ by under a tenth.
  BOOST_TEST(rounded({"10885.3 +- 1.5 +2.2 -0.9", "10884.7 +3.6 -3.4 +8.9 -1.0"}) ==
             "10885.2 +2.6 -1.6");
  BOOST_TEST(rounded({"4025.5 +2.0 -4.7 +- 3.1", "4026.3 +- 2.6 +- 3.7", "4023.9 +- 2.2 +- 3.8",
                      "4022.9 +- 0.8 +- 2.7"}) == "4024.1 +- 1.9");
  // S032DCP: one item is precise, so nothing is scaled.
  BOOST_TEST(rounded({"-0.154 +- 0.029", "-0.62 +- 0.21 +- 0.10"}) == "-0.161 +- 0.029");
}

BOOST_AUTO_TEST_CASE(a_scan_follows_a_change_through_printed_results) {
  const std::string file = draft(R"(  mass: 400 +- 10 MeV
  twice: {printed: 801 +- 20 MeV, formula: 2 * mass}
  root: {printed: 0.55, formula: value(sqrt(twice / GeV - 0.5))}
  other: {printed: 2, formula: 1 + 1}
)");
  const Scan scanned = scan(papers(), {"mass", "200:600 MeV", {file}, 3});
  BOOST_TEST(contains(scanned.warnings.at(0), "a step has no value"));
  const nlohmann::json results = parsed(scanned)["results"];
  BOOST_TEST(results.size() == 2U);
  BOOST_TEST(near(results["d/twice"]["values"][2], 1.2));
  BOOST_TEST(near(results["d/twice"]["upper_errors"][2], 0.02));
  BOOST_TEST(results["d/root"]["values"][0].is_null());
  BOOST_TEST(near(results["d/root"]["values"][2], std::sqrt(1.201 - 0.5)));
  write_plot(scratch_path("s.svg"), scanned);
  BOOST_TEST(contains(read_text_file(scratch_path("s.svg")), "mass [MeV]"));
  BOOST_TEST(contains(scan(papers(), {"mass", "300:500", {file}}).warnings.at(0),
                      "for that unit write '300:500 MeV'"));
  const auto refuses = [&](const char* input, const char* range, const char* cause) {
    return throws<InputError>([&] { scan(papers(), {input, range, {file}}); }, cause);
  };
  BOOST_TEST(refuses("mass", "1:2 deg", "does not suit"));
  BOOST_TEST(refuses("mass", "2:1", "from low to high"));
  BOOST_TEST(refuses("other", "1:2", "no result in d depends on"));
}

// The paper's column for 45 degrees has an analysis of its own.
BOOST_AUTO_TEST_CASE(a_scan_of_the_mixing_angle_meets_the_other_columns_and_states_its_convention) {
  const std::string rate = "k1_in_d_decays/rates.minus_kstar.";
  const Scan scanned =
      scan(papers(), {"k1_in_d_decays/angles.at60", "30:60 deg", {rate + "at60"}, 3});
  BOOST_TEST(near(scanned.results.at(0).values.at(1).value_or(NAN).value(),
                  assess(papers(), papers().entry(rate + "at45")).central().value.value_or(NAN),
                  1e-9));
  BOOST_TEST(scanned.conventions.at(0)->id == "k1_in_d_decays/mixing_angle");
}

BOOST_AUTO_TEST_CASE(a_citation_has_what_a_result_used_and_no_more) {
  const auto keys = [](const Citation& citation) {
    std::string all;
    for (const CitedWork& cited : citation.works) all += cited.work.key + " ";
    return all;
  };
  const Citation sum = cite(papers(), {{"d0_to_kpi0_munu/st_yield"}});
  BOOST_TEST(keys(sum) == "besiii_kpi recharm ");
  BOOST_TEST(contains(to_bibtex(sum), "year = {2024}"));
  const Citation rate = cite(papers(), {{"d0_to_kpi0_munu/branching_fraction"}});
  BOOST_TEST(keys(rate) == "besiii_kpi pdg_live recharm ");
  BOOST_TEST(contains(rate.sentence, R"(//analyses/d0\_to\_kpi0\_munu:branching\_fraction)"));
  BOOST_TEST(contains(rate.sentence, version));
  BOOST_TEST(
      contains(cite(papers(), {{"d0_to_kpi0_munu/dt_yield"}}).sentence, "does not recompute it"));

  const Citation own = cite(papers(), {{draft("  x: {formula: mass(D0) * sub_decays/omega_to_pions "
                                              "* k1_in_d_decays/eta.lhcb}\n  y: 1\n")}});
  BOOST_TEST(keys(own) == "d guo_wang_yu pdg2024 recharm ");
  BOOST_TEST(parsed(own)["uncited"][0]["id"] == "sub_decays/omega_to_pions");
  BOOST_TEST(contains(report(own).str(Format::markdown), "- sub_decays/omega_to_pions"));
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
  export_hepdata(papers(), {{file}, folder});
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
  BOOST_TEST(throws<InputError>(
      [&] { export_hepdata(papers(), {{"d0_to_kpi0_munu/tags"}, folder}); }, "not empty"));
  BOOST_TEST(read_text_file(folder + "/table1.yaml") == table);
  BOOST_TEST(throws<InputError>([&] { export_hepdata(papers(), {{file}, file}); },
                                "cannot be made a folder"));
}

}  // namespace
}  // namespace recharm::testing
