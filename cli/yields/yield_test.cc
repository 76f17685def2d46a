// Unless a test says otherwise, an expected value is the one that was simulated, and a fit may miss
// it by four of its errors.
#include <cmath>
#include <random>

#include <fmt/core.h>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::near;
using testing::scratch_file;
using testing::scratch_path;

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

testing::Outcome agrees(const Json& fitted, double truth, double largest_error) {
  const double value = fitted.at("value");
  const double error = fitted.at("error");
  return testing::outcome(std::abs(value - truth) < 4 * error && error < largest_error,
                          fmt::format("{} +- {} against {}", value, error, truth));
}

Arguments peak_fit() {
  std::mt19937_64 random(11);
  std::string rows;
  for (int i = 0; i < 1000; ++i)
    rows += fmt::format("{}\n", std::normal_distribution(0.01, 0.008)(random));
  for (int i = 0; i < 3000; ++i)
    rows += fmt::format("{}\n", std::uniform_real_distribution(-0.15, 0.15)(random));
  return {"yield",        scratch_file("peak.csv", "u\n" + rows),
          "--column",     "u",
          "--range",      "-0.1:0.1",
          "--signal",     "gaussian",
          "--background", "exponential"};
}

// The JSON of a fit that must fail with this problem first.
Json failure_of(const Arguments& arguments, const std::string& kind, const Arguments& names) {
  const Run done = run(arguments + Arguments{"--format", "json"});
  BOOST_TEST_REQUIRE(done.status == 1);
  Json json = Json::parse(done.out);
  BOOST_TEST(json["converged"] == false);
  for (const std::string& name : names) BOOST_TEST(!json.at("covariance").contains(name));
  const Json& problem = json["problems"].at(0);
  BOOST_TEST(problem["kind"] == kind);
  BOOST_TEST(problem["parameters"] == Json(names));
  BOOST_TEST(contains(done.err, problem["message"].get<std::string>()));
  for (const std::string& name : names) BOOST_TEST(json["parameters"][name].at("error").is_null());
  return json;
}

BOOST_AUTO_TEST_CASE(a_peak_is_fitted_with_no_starting_values) {
  for (const Arguments& manner : {Arguments{}, Arguments{"--bins", "40"}}) {
    const Json json = json_of(peak_fit() + manner + Arguments{"--window", "-0.1:0.01"});
    const Json& fitted = json["parameters"];
    BOOST_TEST(json["converged"] == true);
    BOOST_TEST(json["problems"] == Json::array());
    BOOST_TEST(agrees(fitted["signal"], 1000, 45));
    BOOST_TEST(agrees(fitted["background"], 2000, 55));
    BOOST_TEST(agrees(fitted["mean"], 0.01, 4e-4));
    BOOST_TEST(agrees(fitted["sigma"], 0.008, 4e-4));
    BOOST_TEST(agrees(json["window"]["yields"]["signal"], 500, 30));
    // An extended fit whose yields are all free gives back the number of events.
    BOOST_TEST(
        near(fitted["signal"]["value"].get<double>() + fitted["background"]["value"].get<double>(),
             json["events"], 1e-6));
    BOOST_TEST(json["p_value"].get<double>() > 1e-3);
  }
}

BOOST_AUTO_TEST_CASE(the_text_and_the_plot_name_each_component) {
  const std::string text =
      text_of(peak_fit() + Arguments{"--background", "K_S `pi0`=polynomial:0", "--fix",
                                     "K_S `pi0`=25", "--plot", scratch_path("peak.svg")});
  BOOST_TEST(contains(text, "Unbinned fit of"));
  BOOST_TEST(contains(text, "\nK_S `pi0`         25 "));
  BOOST_TEST(contains(text, "fixed\n"));
  BOOST_TEST(contains(text_of(peak_fit() + Arguments{"--fix", "mean=0.01", "--format", "csv"}),
                      "\nmean,range,0.01,"));
  BOOST_TEST(contains(read_text_file(scratch_path("peak.svg")), ">K_S `pi0`<"));
}

BOOST_AUTO_TEST_CASE(a_failed_fit_names_its_parameters_and_gives_them_no_error) {
  const Json bound =
      failure_of(peak_fit() + Arguments{"--bound", "sigma=0.012:"}, "on_bound", {"sigma"});
  BOOST_TEST(bound["parameters"]["sigma"]["value"] == 0.012);
  const Json flat = failure_of(
      peak_fit() + Arguments{"--fix", "background.slope=0", "--background", "polynomial:0"}, "flat",
      {"background", "background2"});
  BOOST_TEST(agrees(flat["parameters"]["signal"], 1000, 45));
  // Equal events have an ever larger likelihood as the width falls.
  const Arguments spike{"yield",    scratch_file("spike.csv", "x\n0.5\n0.5\n0.5\n"),
                        "--column", "x",
                        "--range",  "0:1",
                        "--signal", "gaussian",
                        "--fix",    "mean=0.5",
                        "--bound",  "sigma=0:1"};
  failure_of(spike, "not_converged", {"signal", "sigma"});
  BOOST_TEST(contains(run(spike).out, "FAILED: the fit did not converge"));
}

BOOST_AUTO_TEST_CASE(a_poor_fit_is_called_so_and_one_no_better_than_flat_has_failed) {
  const Run poor = run(peak_fit() + Arguments{"--fix", "sigma=0.004", "--format", "json"});
  BOOST_TEST(poor.status == 0);
  BOOST_TEST(contains(poor.err, "the fit describes the data poorly"));
  BOOST_TEST(contains(poor.out, "look at --plot"));
  scratch_file("poor.json", poor.out);
  const std::string tags = scratch_file("poor.yaml",
                                        "format: 1\ntags: {a: {yield: 1e5, signal_efficiency: "
                                        "0.1}}\ndouble_tags: {fit: poor.json}\n");
  BOOST_TEST(
      contains(run({"double-tag", tags}).err, "poor.json: this fit describes its data poorly"));

  // The peak is sought where there is none.
  const Arguments beside{"--fix", "mean=-0.06", "--fix", "sigma=0.008", "--fix", "signal=100"};
  BOOST_TEST(contains(
      failure_of(peak_fit() + beside, "misfit", {})["problems"][0]["message"].get<std::string>(),
      "no better than a flat model"));
}

// By hand: a lone yield is the sum of the weights, and a window holds the template's share of it.
BOOST_AUTO_TEST_CASE(the_weights_of_the_data_and_of_a_template_are_chosen) {
  const Arguments fit{
      "yield",    scratch_file("sw.csv", "w,nsig_sw\n0.2,2\n0.7,6\n"),
      "--column", "w",
      "--range",  "0:1",
      "--window", "0:0.5",
      "--bins",   "2",
      "--format", "json",
      "--signal", "template:" + scratch_file("w_mc.csv", "w,Weight_MC\n0.2,1\n0.7,3\n")};
  const auto with = [&](const char* data, const char* simulated) {
    return fit + Arguments{"--weight", data, "--weight", simulated};
  };
  const auto in_window = [](const Arguments& arguments) {
    return Json::parse(run(arguments).out)["window"]["yields"]["signal"]["value"].get<double>();
  };
  BOOST_TEST(is_refused(fit, "give --weight nsig_sw to use it, or --weight none to ignore it"));
  BOOST_TEST(is_refused(fit + Arguments{"--weight", "none"},
                        "w_mc.csv:1: the column 'Weight_MC' looks like a weight; give --weight "
                        "Weight_MC@mc to use it, or --weight none@mc"));
  BOOST_TEST(near(in_window(with("nsig_sw", "weight_mc@mc")), 8 * 0.25, 1e-5));
  BOOST_TEST(near(in_window(with("nsig_sw@data", "none@signal")), 8 * 0.5, 1e-5));
  BOOST_TEST(near(in_window(with("none", "Weight_MC@signal")), 2 * 0.25, 1e-5));
  BOOST_TEST(is_refused(with("none", "nsig_sw@data"), "given twice"));
  BOOST_TEST(is_refused(with("none", "none@mc") + Arguments{"--weight", "none@sig"},
                        "no template takes a value that ends in @sig"));
}

BOOST_AUTO_TEST_CASE(bad_input_is_refused_in_one_line) {
  const std::string file = scratch_file("m.csv", "m\n1.84\n1.85\n1.89\n");
  const auto fit = [&](const std::string& range, const std::string& signal,
                       const Arguments& more = {}) {
    return Arguments{"yield", file, "--column", "m", "--range", range, "--signal", signal} + more;
  };
  const auto with = [&](const Arguments& more) { return fit("1.8:1.9", "gaussian", more); };
  for (const Arguments& manner : {Arguments{}, Arguments{"--bins", "20"}}) {
    BOOST_TEST(is_refused(fit("1.8:1.9", "argus", manner + Arguments{"--fix", "endpoint=1.88"}),
                          "m.csv:4: the density is zero at this event"));
  }
  BOOST_TEST(is_refused(with({"--bound", "sigma=0:1", "--fix", "sigma=0"}),
                        "m.csv:2: the density is not finite"));
  BOOST_TEST(is_refused(fit("1800:1900", "gaussian"), "the file has m in 1.84:1.89"));
  BOOST_TEST(is_refused(fit("1.9:1.8", "gaussian"), "--range: the lower bound"));
  BOOST_TEST(is_refused(fit("1.8:", "gaussian"), "two finite ends"));
  BOOST_TEST(is_refused(fit("1.8:1.9GeV", "gaussian"), "no unit"));
  BOOST_TEST(is_refused(fit("-1:2", "argus"), "starts below zero"));
  BOOST_TEST(is_refused(fit("1.8:1.9", "gauss"), "--signal: unknown shape 'gauss'"));
  BOOST_TEST(is_refused(fit("1.8:1.9", "gaussian,argus"), "needs two columns"));
  BOOST_TEST(is_refused(fit("1.8:1.9", "polynomial"), "needs a degree"));
  BOOST_TEST(
      is_refused(fit("1.8:1.9", "smeared:" + scratch_file("mc.csv", "m,weight\n1.85,2\n1.86,-1\n")),
                 "mc.csv:3: a template cannot have the negative weight"));
  BOOST_TEST(is_refused(fit("1.8:1.9", "template:" + scratch_file("nan.csv", "m\n1.85\nnan\n")),
                        "nan.csv:3"));
  BOOST_TEST(is_refused(
      fit("1.8:1.9", "template:" + scratch_file("title.csv", "m weight\nm spectrum\n1.85 2\n")),
      "title.csv:2: column 'm': 'm' is not a number"));
  BOOST_TEST(is_refused(with({"--column", "other"}), "m.csv:1: the column 'other' is missing"));
  BOOST_TEST(is_refused(with({"--background", "signal=argus"}), "'signal' is taken"));
  BOOST_TEST(is_refused(with({"--background", "mean=argus"}), "'mean' is taken"));
  BOOST_TEST(is_refused(with({"--fix", "width=1"}), "unknown parameter 'width'"));
  BOOST_TEST(is_refused(with({"--fix", "sigma=-1"}), "outside its limits"));
  BOOST_TEST(is_refused(with({"--window", "1.7:1.9"}), "beyond the range"));
  BOOST_TEST(is_refused(with({"--plot", "fit.jpg"}), "ends in .svg"));
}

}  // namespace
}  // namespace recharm::cli
