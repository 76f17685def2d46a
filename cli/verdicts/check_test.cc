// The expected values are the paper's printed numbers, and the verdicts of its C++ analyses.
#include <filesystem>
#include <map>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using namespace testing;

// Eq. (1) of d0_to_kpi0_munu as it is printed, which gives 0.7207 %.
const std::string draft = R"(format: 1
paper: my_draft
values:
  dt_yield: {printed: 6436 +- 119 stat, where: page 4}
  st_yield: {printed: (7896.1 +- 3.4 stat)e3}
  efficiency: {printed: (11.31 +- 0.02) %}
  branching_fraction:
    printed: (0.729 +- 0.014 stat) %
    formula: dt_yield / (st_yield * efficiency)
)";

std::map<std::string, Json> by_name(const Run& done) {
  std::map<std::string, Json> entries;
  const Json document = Json::parse(done.out);
  for (const Json& entry : document["entries"]) {
    const std::string id = entry["id"];
    entries[id.substr(id.find('/') + 1)] = entry;
  }
  return entries;
}

BOOST_AUTO_TEST_CASE(a_paper_typed_as_a_file_gets_the_verdicts_of_its_analyses) {
  const auto typed = by_name(run({"check", "docs/example/kpi0_munu.yaml", "--format", "json"}));
  int compared = 0;
  for (const auto& [name, entry] :
       by_name(run({"reproduce", "d0_to_kpi0_munu", "--format", "json"}))) {
    std::map<std::string, Json> fields = entry["errors"];
    fields[""] = entry;
    for (const auto& [label, field] : fields) {
      if (field["basis"] != "arithmetic" || field["verdict"] == "derived") continue;
      const Json& other = label.empty() ? typed.at(name) : typed.at(name)["errors"].at(label);
      BOOST_TEST_CONTEXT(name << ':' << label) {
        BOOST_TEST(other["verdict"] == field["verdict"]);
        BOOST_TEST(near(other["value"], field["value"], 1e-9));
        BOOST_TEST(near(other["tolerance"], field["tolerance"], 1e-6));
      }
      ++compared;
    }
  }
  BOOST_TEST(compared == 53);  // A snapshot, so that none can drop out unseen.
}

BOOST_AUTO_TEST_CASE(a_number_that_differs_gives_status_1_its_factor_and_a_hint) {
  const std::string file = scratch_file("draft.txt", draft);
  const Run done = run({"check", file, "--format", "json"});
  BOOST_TEST(done.status == 1);
  const auto entries = by_name(done);
  BOOST_TEST(entries.size() == 4U);
  const Json& result = entries.at("branching_fraction");
  const double expected = 6436 / (7896.1e3 * 0.1131);
  BOOST_TEST(result["verdict"] == "differs");
  BOOST_TEST(near(result["value"], expected));
  BOOST_TEST(result["inputs"].size() == 3U);
  BOOST_TEST(near(result["hint"]["factor"], 0.00729 / expected));
  BOOST_TEST(result["hint"]["suspects"][0]["kind"] == "sub_decay");
  BOOST_TEST(
      contains(run({"check", file, "--format", "markdown"}).out, "| 0.729 % | *0.72068 %* |"));
  BOOST_TEST(contains(run({"check", file, "--format", "latex"}).out,
                      R"($0.729\%$ & $\mathit{0.72068\%}$)"));
  BOOST_TEST(contains(run({"check", file, "branching_fraction", "--explain"}).out,
                      "Typed at     " + file + ":9"));
  BOOST_TEST(contains(text_of({"check", file, "--set", "efficiency=11.18 %"}),
                      "reproduced (was differs)"));
  BOOST_TEST(
      contains(text_of({"check", file, "--set", "efficiency=11.18 %", "--format", "markdown"}),
               "This is a what-if"));
}

BOOST_AUTO_TEST_CASE(a_bad_formula_gives_status_2_and_the_rest_is_still_checked) {
  const std::string file =
      scratch_file("bad.yaml", draft + "  twice: {printed: 12872, formula: 2 * dt_yeild}\n");
  const Run done = run({"check", file, "--format", "json"});
  BOOST_TEST(done.status == 2);
  BOOST_TEST(done.err ==
             "recharm: " + file +
                 ":10: the formula of twice: unknown name 'dt_yeild'; the nearest is 'dt_yield'\n");
  BOOST_TEST(by_name(done).at("branching_fraction")["verdict"] == "differs");
  BOOST_TEST(Json::parse(done.out)["faults"][0]["line"] == 10);
  const Run comma = run({"check", scratch_file("comma.yaml", draft + "  n: 1,270\n")});
  BOOST_TEST(comma.status == 2);
  BOOST_TEST(contains(comma.err, "comma.yaml:10: cannot read the number '1,270'"));
  BOOST_TEST(contains(comma.out, "What differs"));
  BOOST_TEST(by_name(run({"check", scratch_file("quotes.yaml", draft + "  n: \"1 \\pm 2\"\n"),
                          "--format", "json"}))
                 .at("n")["printed"] == "1 +- 2");
  BOOST_TEST(is_refused({"check", scratch_path("absent.yaml")}, "absent.yaml"));
}

BOOST_AUTO_TEST_CASE(a_file_may_have_the_name_of_a_built_in_paper) {
  std::string text = draft;
  text.replace(text.find("my_draft"), 8, "d0_to_kpi0_munu");
  const Run done = run({"check", scratch_file("same.yaml", text), "--format", "json"});
  BOOST_TEST(contains(done.err, "takes the place of the built-in paper"));
  BOOST_TEST(by_name(done).size() == 4U);
  BOOST_TEST(by_name(done).at("branching_fraction")["verdict"] == "differs");
}

BOOST_AUTO_TEST_CASE(the_starter_passes_its_check_and_nothing_is_overwritten) {
  const std::string file = scratch_path("2 new: draft.yaml");
  text_of({"new", file});
  const Json counts = json_of({"check", file})["summary"]["draft_2_new__draft"];
  BOOST_TEST(counts["reproduced"] == 10);  // Its seven results, and three errors.
  BOOST_TEST(counts["differs"] == 0);

  const std::string mine = scratch_file("mine.yaml", draft);
  BOOST_TEST(is_refused({"new", mine}, "it exists"));
  BOOST_TEST(read_text_file(mine) == draft);
  std::filesystem::create_symlink(scratch_path("nowhere"), scratch_path("link.yaml"));
  BOOST_TEST(is_refused({"new", scratch_path("link.yaml")}, "it exists"));
}

BOOST_AUTO_TEST_CASE(words_stay_words_in_each_format) {
  const std::string file =
      scratch_file("words.yaml", draft + R"(    what: '=SUM(A1) <b>|*x* \input{a} 5% $_ "q"'
)");
  const auto shown = [&](const char* format) {
    return run({"check", file, "--format", format}).out;
  };
  BOOST_TEST(contains(shown("csv"), R"(,"'=SUM(A1) <b>|*x* \input{a} 5% $_ ""q""",)"));
  BOOST_TEST(
      contains(shown("markdown"), R"(| =SUM(A1) &lt;b&gt;\|\*x\* \\input{a} 5% \$\_ "q" |)"));
  BOOST_TEST(contains(shown("latex"), R"($\backslash$input$\lbrace$a$\rbrace$ 5\%)"));
  BOOST_TEST(contains(text_of({"list", "d0_to_kpi0_munu/fit.r_s",
                               "d0_to_kpi0_munu/fixed.effective_range", "--format", "csv"}),
                      ",'-0.81 GeV^-1,"));
}

}  // namespace
}  // namespace recharm::cli
