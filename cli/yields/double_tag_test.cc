// From a table of tags to a branching fraction. yield_test.cc has the chain that starts with fits.
#include <cmath>

#include "cli/testing.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::near;
using testing::scratch_file;

// Closed forms: B = 14 / ((100 * 0.1 + 300 * 0.2) * 0.5^2), and first-order errors.
BOOST_AUTO_TEST_CASE(each_input_has_its_part_in_the_error) {
  scratch_file("window.json",
               R"({"converged": true, "parameters": {"signal": {"value": 400, "error": 9}},
      "window": {"yields": {"signal": {"value": 300, "error": 7}}}})");
  const std::string file = scratch_file("errors.yaml", R"(format: 1
tags:
  a: {yield: 100, tag_efficiency: 50 %, double_tag_efficiency: (5.0 +- 0.7) %}
  b: {yield: {fit: window.json}, signal_efficiency: 0.2}
double_tags: 14 +- 1.4
sub_decays:
  eta: {branching_fraction: 0.50 +- 0.01, times: 2}
)");
  const Json json = json_of({"double-tag", file});
  const Json& result = json["branching_fraction"];
  BOOST_TEST(near(result["value"], 0.8));
  BOOST_TEST(near(result["errors"]["stat"]["plus"], 0.8 * std::hypot(0.1, 7 * 0.2 / 70)));
  BOOST_TEST(near(result["errors"]["syst"]["plus"], 0.8 * std::hypot(0.14 * 10 / 70, 2 * 0.02)));
  BOOST_TEST(json["error_budget"][1]["source"] == "sub_decays.eta:syst");
  BOOST_TEST(contains(text_of({"double-tag", file}), "0.8000 +- 0.0816 stat +- 0.0358 syst"));
}

// Closed form: one efficiency for all modes passes its whole relative error on.
BOOST_AUTO_TEST_CASE(a_common_efficiency_is_fully_correlated) {
  const Json result = json_of(
      {"double-tag",
       scratch_file("common.yaml",
                    "format: 1\ntags: {a: {yield: 500}, b: {yield: 500}}\nsignal_efficiency: "
                    "0.20 +- 0.02\ndouble_tags: 10\n")})["branching_fraction"];
  BOOST_TEST(near(result["value"], 0.05));
  BOOST_TEST(near(result["error"], 0.005));
}

// Closed forms: 1000 * 0.08 / 0.65 = 123.08 double tags are 100 %, and no event excludes ln 10.
BOOST_AUTO_TEST_CASE(too_many_double_tags_are_an_error_and_too_few_a_limit) {
  const auto with = [](const std::string& double_tags) {
    return Arguments{
        "double-tag",
        scratch_file(
            "few.yaml",
            "format: 1\ndouble_tags: " + double_tags +
                "\ntags: {a: {yield: 1000, tag_efficiency: 65 %, double_tag_efficiency: 8 %}}\n")};
  };
  BOOST_TEST(is_refused(with("900 +- 30"),
                        "few.yaml:2: 900 double tags give a branching fraction of 731 %"));
  BOOST_TEST(contains(run(with("130 +- 11")).err, "above 1, though within three errors"));
  BOOST_TEST(json_of(with("40 +- 7"))["upper_limit"].is_null());
  BOOST_TEST(near(json_of(with("0"))["upper_limit"]["value"], std::log(10) / 123.08, 1e-3));
  for (const char* few : {"0", "-10 +- 5"}) {
    BOOST_TEST(contains(text_of(with(few)), "branching fraction < 0.0"));
    BOOST_TEST(!contains(text_of(with(few)), "\nbranching fraction"));
  }
}

BOOST_AUTO_TEST_CASE(a_bad_table_of_tags_is_refused_with_its_line) {
  const auto with = [](const std::string& mode) {
    return Arguments{
        "double-tag",
        scratch_file("bad.yaml", "format: 1\ndouble_tags: 5\ntags:\n  a: {" + mode + "}\n")};
  };
  scratch_file("failed.json", R"({"converged": false})");
  BOOST_TEST(
      is_refused(with("yield: 9, signal_efficiency: 11.3"), "bad.yaml:4: 11.3 is not above 0"));
  BOOST_TEST(is_refused(with("yield: 0, signal_efficiency: 0.1"), "above zero"));
  BOOST_TEST(is_refused(with("yield: 9 MeV, signal_efficiency: 0.1"), "plain number"));
  BOOST_TEST(is_refused(with("yield: 9"), "just one of these"));
  BOOST_TEST(
      is_refused(with("yield: 9, tag_efficiency: 0.1, double_tag_efficiency: 0.2"), "is above"));
  BOOST_TEST(is_refused(with("yield: {fit: failed.json}, signal_efficiency: 0.1"),
                        "failed.json:1: this fit failed"));
}

}  // namespace
}  // namespace recharm::cli
