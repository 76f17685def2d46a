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

class Simulation {
 public:
  double normal(double mean, double sigma) {
    return std::normal_distribution(mean, sigma)(random_);
  }
  double uniform(double low, double high) {
    return std::uniform_real_distribution(low, high)(random_);
  }
  // M_BC of a true D, with the tail of initial-state radiation.
  double beam_constrained() {
    const double tail = uniform(0, 1) < 0.15 ? uniform(0, 0.008) : 0;
    return normal(1.865 + tail, 0.0012);
  }
  double argus() {
    while (true) {
      const double mass = uniform(1.8365, 1.8865);
      const double u = 1 - std::pow(mass / 1.8865, 2);
      if (uniform(0, 0.25) < mass * std::sqrt(u) * std::exp(-15 * u)) return mass;
    }
  }
  // A Poisson number of rows, each of one or two numbers.
  template <typename... Draws>
  std::string rows(double mean, const Draws&... draws) {
    std::string text;
    for (int i = std::poisson_distribution(mean)(random_); i > 0; --i) {
      ((text += fmt::format("{:.7f},", draws())), ...);
      text.back() = '\n';
    }
    return text;
  }

 private:
  std::mt19937_64 random_{11};
};

testing::Outcome agrees(const Json& fitted, double truth, double largest_error) {
  const double value = fitted.at("value");
  const double error = fitted.at("error");
  return testing::outcome(std::abs(value - truth) < 4 * error && error < largest_error,
                          fmt::format("{} +- {} against {}", value, error, truth));
}

Arguments peak_fit() {
  Simulation simulation;
  std::string rows = simulation.rows(1000, [&] { return simulation.normal(0.01, 0.008); });
  rows += simulation.rows(3000, [&] { return simulation.uniform(-0.15, 0.15); });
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

BOOST_AUTO_TEST_CASE(doubtful_fits_get_a_warning) {
  const auto warnings = [](const std::string& rows, const Arguments& options) {
    return run(Arguments{"yield", scratch_file("doubt.csv", rows), "--column", "x", "--range",
                         "0:1"} +
               options)
        .err;
  };
  Simulation simulation;
  const std::string half = "x\n" + simulation.rows(200, [&] { return simulation.uniform(0, 0.5); });
  BOOST_TEST(contains(warnings("x\n0.2\n0.7\n", {"--signal", "polynomial:0"}), "errors of zero"));
  BOOST_TEST(contains(warnings(half, {"--signal", "polynomial:0"}), "if the sample was cut"));
  BOOST_TEST(
      contains(warnings(half, {"--signal", "polynomial:1", "--fix", "c1=-2"}), "negative number"));
  BOOST_TEST(contains(warnings("x,weight\n0.2,2\n0.7,1\n", {"--signal", "polynomial:0"}),
                      "squares of the weights"));
  BOOST_TEST(contains(
      warnings("x,sw\n0.2,2\n0.7,1\n", {"--signal", "polynomial:0", "--rename", "sw=weight"}),
      "squares of the weights"));
}

BOOST_AUTO_TEST_CASE(a_poor_fit_is_called_so_and_one_no_better_than_flat_has_failed) {
  const Run poor = run(peak_fit() + Arguments{"--fix", "sigma=0.004", "--format", "json"});
  BOOST_TEST(poor.status == 0);
  BOOST_TEST(contains(poor.err, "the fit describes the data poorly"));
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

BOOST_AUTO_TEST_CASE(a_start_that_was_not_the_best_is_named) {
  const Arguments start{"--free", "mean=-0.07", "--free", "sigma=0.001", "--format", "json"};
  const Run done = run(peak_fit() + start);
  BOOST_TEST(contains(done.err, "the given start was not the best"));
  BOOST_TEST(agrees(Json::parse(done.out)["parameters"]["signal"], 1000, 45));
  BOOST_TEST(agrees(json_of(peak_fit() + Arguments{"--free", "mean=0.012"})["parameters"]["signal"],
                    1000, 45));
}

// One more event changes a yield by about one.
BOOST_AUTO_TEST_CASE(an_event_on_the_end_point_is_background_and_one_beyond_it_a_failure) {
  Simulation simulation;
  std::string rows = simulation.rows(1000, [&] { return simulation.normal(1.865, 0.0015); });
  rows += simulation.rows(5000, [&] { return simulation.argus(); });
  const auto fit = [&](const std::string& first, const char* range) {
    return Arguments{"yield",        scratch_file("end.csv", "m\n" + first + rows),
                     "--column",     "m",
                     "--range",      range,
                     "--signal",     "gaussian",
                     "--background", "argus",
                     "--fix",        "background.endpoint=1.8865",
                     "--starts",     "1"};
  };
  const auto signal = [](const Arguments& arguments) {
    return json_of(arguments)["parameters"]["signal"]["value"].get<double>();
  };
  const double clean = signal(fit("", "1.8365:1.8865"));
  BOOST_TEST(std::abs(signal(fit("1.8865\n", "1.8365:1.8865")) - clean) < 2);
  BOOST_TEST(std::abs(signal(fit("1.88650000095\n", "1.8365:1.89")) - clean) < 2);
  const Json beyond = failure_of(fit("1.887\n", "1.8365:1.89"), "misfit", {});
  BOOST_TEST(contains(beyond["problems"][0]["message"].get<std::string>(),
                      "the event on line 2, with m = 1.887"));
}

// Closed form: the error of a lone yield is the root of its events.
BOOST_AUTO_TEST_CASE(a_background_that_is_absent_is_no_failure) {
  Simulation simulation;
  const std::string rows = simulation.rows(900, [&] { return simulation.normal(0.5, 0.03); });
  const Run done =
      run({"yield", scratch_file("pure.csv", "x\n" + rows), "--column", "x", "--range", "0:1",
           "--signal", "gaussian", "--background", "polynomial:0", "--format", "json"});
  BOOST_TEST(done.status == 0);
  const Json json = Json::parse(done.out);
  BOOST_TEST(
      near(json["parameters"]["signal"]["error"], std::sqrt(json["events"].get<double>()), 1e-2));
  BOOST_TEST(json["parameters"]["background"]["value"] == 0);
  BOOST_TEST(agrees(json["parameters"]["background"], 0, 1));
}

// Closed form: a window holds the share f of a template's m events, whose variance is f (1 - f) / m.
BOOST_AUTO_TEST_CASE(the_error_of_a_template_is_shown_apart_and_passed_on) {
  const auto halves = [](const std::string& name, int below, int above) {
    std::string text = "x\n";
    for (int i = 0; i < below + above; ++i) text += i < below ? "0\n" : "1\n";
    return scratch_file(name, text);
  };
  const auto fit = [&](const std::string& shape) {
    return Arguments{"yield",    halves("halves.csv", 100, 300),
                     "--column", "x",
                     "--range",  "0:1",
                     "--bins",   "2",
                     "--window", "0:0.5",
                     "--signal", "template:" + shape};
  };
  const std::string simulated = halves("halves_mc.csv", 75, 225);
  const Json json = json_of(fit(simulated));
  const Json& half = json["window"]["yields"]["signal"];
  BOOST_TEST(near(half["errors"]["data"], 5, 1e-4));
  BOOST_TEST(near(half["errors"]["mc"], 10, 1e-4));
  BOOST_TEST(near(half["error"], std::hypot(5, 10), 1e-4));
  BOOST_TEST(contains(text_of(fit(simulated)), "of the templates"));
  scratch_file("half.json", json.dump());
  const Json result =
      json_of({"double-tag", scratch_file("half.yaml",
                                          "format: 1\ntags: {a: {yield: 1e4, signal_efficiency: "
                                          "0.1}}\ndouble_tags: {fit: half.json}\n")});
  BOOST_TEST(near(result["branching_fraction"]["errors"]["mc"]["plus"], 0.01, 1e-4));

  // The table of a curve has no error, and a histogram that of its counts.
  const auto grid = [](const std::string& name, double unit) {
    std::string text = "x,weight\n";
    for (int i = 0; i < 10; ++i)
      text += fmt::format("0.{}5,{}\n", i, unit * (i < 5 ? 13 + i : 38 + i));
    return scratch_file(name, text);
  };
  BOOST_TEST(
      json_of(fit(grid("curve.csv", 0.01)))["window"]["yields"]["signal"]["errors"].is_null());
  BOOST_TEST(near(json_of(fit(grid("bins.csv", 1)))["window"]["yields"]["signal"]["errors"]["mc"],
                  10, 1e-4));
  BOOST_TEST(is_refused(
      {"yield", grid("bins.csv", 1), "--column", "x", "--range", "0:1", "--signal", "exponential"},
      "the rows seem to be bins"));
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
  BOOST_TEST(is_refused(fit("1.9:1.8", "gaussian"), "--range: the lower end"));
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

BOOST_AUTO_TEST_CASE(two_masses_are_fitted_with_products_and_a_joint_template) {
  Simulation simulation;
  double shared = 0;  // The beam's energy moves both masses.
  const auto first = [&] {
    return (shared = simulation.beam_constrained()) + simulation.normal(0, 7e-4);
  };
  const auto second = [&] { return shared + simulation.normal(0, 7e-4); };
  const auto argus = [&] { return simulation.argus(); };
  const std::string simulated =
      scratch_file("pairs_mc.csv", "sig,tag\n" + simulation.rows(1e5, first, second));
  std::string rows = simulation.rows(1600, first, second);
  rows += simulation.rows(300, first, argus);
  rows += simulation.rows(100, argus, first);
  rows += simulation.rows(800, argus, argus);
  const Arguments fit{"yield",        scratch_file("pairs.csv", "sig,tag\n" + rows),
                      "--column",     "sig",
                      "--column",     "tag",
                      "--range",      "1.8365:1.8865",
                      "--signal",     "template:" + simulated,
                      "--background", "neither=argus",
                      "--background", "bad_tag=signal,neither",
                      "--background", "bad_sig=neither,signal",
                      "--plot",       scratch_path("pairs.svg")};
  for (const Arguments& manner : {Arguments{}, Arguments{"--bins", "25"}}) {
    const Json json = json_of(fit + manner);
    const Json& fitted = json["parameters"];
    BOOST_TEST(agrees(fitted["signal"], 1600, 45));
    BOOST_TEST(agrees(fitted["bad_tag"], 300, 30));
    BOOST_TEST(agrees(fitted["bad_sig"], 100, 22));
    BOOST_TEST(agrees(fitted["neither"], 800, 40));
    BOOST_TEST(agrees(fitted["neither.slope_y"], -15, 3));
    BOOST_TEST(json["p_value"].get<double>() > 1e-3);
  }
  BOOST_TEST(contains(read_text_file(scratch_path("pairs.svg")), ">tag<"));
}

BOOST_AUTO_TEST_CASE(simulated_samples_give_back_their_branching_fraction) {
  Simulation simulation;
  const double branching_fraction = 0.1;
  const double sub_decay = 0.7;
  struct Mode {
    std::string name;
    double decays;
    double tag_efficiency;
    double double_tag_efficiency;
  };
  const auto save_fit = [](const std::string& name, const Arguments& arguments) {
    scratch_file(name + ".json", text_of(arguments + Arguments{"--format", "json"}));
  };

  // The data have a worse resolution than the simulation, and are shifted.
  const auto true_tag = [&] { return simulation.beam_constrained(); };
  const std::string tag_shape =
      scratch_file("tag_mc.csv", "mbc\n" + simulation.rows(2e5, true_tag));
  std::string table = "format: 1\ntags:\n";
  double double_tags = 0;
  for (const Mode& mode : {Mode{"kpi", 1e5, 0.65, 0.39}, Mode{"kpipi0", 3e5, 0.35, 0.14}}) {
    std::string rows = simulation.rows(mode.decays * mode.tag_efficiency,
                                       [&] { return true_tag() + simulation.normal(2e-4, 6e-4); });
    rows += simulation.rows(0.2 * mode.decays, [&] { return simulation.argus(); });
    save_fit(mode.name, {"yield", scratch_file("tags.csv", "mbc\n" + rows), "--column", "mbc",
                         "--range", "1.8365:1.8865", "--bins", "100", "--signal",
                         "smeared:" + tag_shape, "--background", "argus"});
    table += fmt::format(
        "  {0}: {{yield: {{fit: {0}.json}}, tag_efficiency: {1}, double_tag_efficiency: {2}}}\n",
        mode.name, mode.tag_efficiency, mode.double_tag_efficiency);
    double_tags += mode.decays * mode.double_tag_efficiency * branching_fraction * sub_decay;
  }

  const auto signal = [&] { return simulation.normal(0, simulation.uniform(0.005, 0.015)); };
  const auto peaking = [&] { return simulation.normal(-0.01, 0.01); };
  const auto rising = [&] { return -0.1 + 0.2 * std::sqrt(simulation.uniform(0, 1)); };
  const auto flat = [&] { return simulation.uniform(-0.1, 0.1); };
  const auto shape = [&](const std::string& name, const auto& draw) {
    return scratch_file(name, "umiss\n" + simulation.rows(5e4, draw));
  };
  std::string rows =
      simulation.rows(double_tags, [&] { return signal() + simulation.normal(1e-3, 5e-3); });
  rows += simulation.rows(800, peaking);
  rows += simulation.rows(2000, rising);
  rows += simulation.rows(1000, flat);
  save_fit("umiss", {"yield", scratch_file("umiss.csv", "umiss\n" + rows), "--column", "umiss",
                     "--range", "-0.1:0.1", "--signal", "smeared:" + shape("signal_mc.csv", signal),
                     "--background", "peaking=template:" + shape("peaking_mc.csv", peaking),
                     "--fix", "peaking=800", "--background", "polynomial:1"});

  table += fmt::format("double_tags: {{fit: umiss.json}}\nsub_decays: {{K0: {}}}\n", sub_decay);
  const Json result =
      json_of({"double-tag", scratch_file("chain.yaml", table)})["branching_fraction"];
  BOOST_TEST_MESSAGE("branching fraction: " << result.dump());
  BOOST_TEST(agrees(result, branching_fraction, 0.02 * branching_fraction));
}

}  // namespace
}  // namespace recharm::cli
