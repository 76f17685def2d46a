// Yields and double tags, through the public headers alone. Unless a test says otherwise, an expected
// value is the one that was simulated, and a fit may miss it by four of its errors.
#include <cmath>
#include <functional>
#include <numbers>
#include <random>

#include <fmt/core.h>

#include "lib/testing/checks.h"
#include "lib/testing/scratch.h"
#include "recharm/yield.h"

namespace recharm::testing {
namespace {

using Draw = std::function<double()>;
using Words = std::vector<std::string>;
using Kind = ParameterRule::Kind;

struct Simulation {
  std::mt19937_64 random{11};

  double normal(double mean, double sigma) { return std::normal_distribution(mean, sigma)(random); }
  double uniform(double low, double high) {
    return std::uniform_real_distribution(low, high)(random);
  }
  // M_BC of a true D, with the tail of initial-state radiation.
  const Draw true_tag = [this] {
    const double tail = uniform(0, 1) < 0.15 ? uniform(0, 0.008) : 0;
    return normal(1.865 + tail, 0.0012);
  };
  const Draw argus = [this] {
    while (true) {
      const double mass = uniform(1.8365, 1.8865);
      const double u = 1 - std::pow(mass / 1.8865, 2);
      if (uniform(0, 0.25) < mass * std::sqrt(u) * std::exp(-15 * u)) return mass;
    }
  };

  // A Poisson number of rows for each part.
  struct Part {
    double mean;
    Draw x;
    Draw y;
  };
  ColumnsByName table(const std::vector<Part>& parts) {
    ColumnsByName columns;
    for (const auto& [mean, x, y] : parts) {
      for (int i = std::poisson_distribution(mean)(random); i > 0; --i) {
        columns["x"].push_back(x());
        if (y) columns["y"].push_back(y());
      }
    }
    return columns;
  }
};

constexpr Interval beam_range{1.8365, 1.8865};

// The first shape is that of the signal.
YieldOptions fit_of(const ColumnsByName& data, const Words& shapes, const Words& fixed = {},
                    const Interval& range = {0, 1}) {
  YieldOptions options{data, {"x"}, {range}, shapes[0], {shapes.begin() + 1, shapes.end()}};
  for (const std::string& text : fixed) options.rules.push_back(parse_rule(Kind::fixed, text));
  return options;
}

ColumnsByName events_at(int count, const std::function<double(int)>& place) {
  ColumnsByName columns;
  for (int i = 0; i < count; ++i) columns["x"].push_back(place(i));
  return columns;
}

Outcome agrees(const yields::FittedNumber& fitted, double truth, double largest_error) {
  const double error = fitted.error.value_or(0);
  return outcome(std::abs(fitted.value - truth) < 4 * error && error < largest_error,
                 fmt::format("{} +- {} against {}", fitted.value, error, truth));
}

Outcome warns(const YieldOptions& options, std::string_view part) {
  std::string all;
  for (const std::string& warning : fit_yields(options).warnings) all += warning + '\n';
  return contains(all, part);
}

double peak_height(double sigma) { return 1 / (sigma * std::sqrt(2 * std::numbers::pi)); }

DoubleTagResult tags_of(const std::string& text) {
  return double_tag({scratch_file("tags.yaml", "format: 1\n" + text + "\n")});
}

// Closed forms for a whole Gaussian: the weighted moments, with their large-sample errors.
BOOST_AUTO_TEST_CASE(a_lone_gaussian_has_the_moments_of_its_events_in_any_unit_of_weight) {
  for (const double weight : {1.0, 1e-6, 250.0}) {
    YieldOptions options = fit_of({{"x", {1.47, 1.49, 1.51, 1.53}}, {"weight", Vector(4, weight)}},
                                  {"gaussian"}, {}, {1, 2});
    options.window = {{1.5, 2}};
    const YieldResult result = fit_yields(options);
    const Minimum& minimum = result.fit.minimum;
    const double sigma = std::sqrt(5e-4);
    BOOST_TEST(near(minimum.point[0], 4 * weight, 1e-5));
    BOOST_TEST(near(minimum.point[1], 1.5, 1e-7));
    BOOST_TEST(near(minimum.point[2], sigma, 1e-5));
    BOOST_TEST(near(minimum.error(0).value_or(0), 2 * weight, 1e-3));
    BOOST_TEST(near(minimum.error(1).value_or(0), sigma / 2, 1e-3));
    const double peak = 4 * weight * peak_height(sigma);
    BOOST_TEST(near(minimum.value, 4 * weight * (1.5 - std::log(peak)), 1e-9));
    // Half of the yield, which moves with the mean by the density at the peak.
    const yields::FittedNumber half = result.window_yields.at(0);
    BOOST_TEST(near(half.value, 2 * weight, 1e-4));
    BOOST_TEST(near(half.error.value_or(0), std::hypot(weight, peak * sigma / 2), 1e-3));
  }
}

// Closed form: with no event under the peak, the signal falls until the density there is zero. -ln L
// then rises as the signal does.
BOOST_AUTO_TEST_CASE(a_yield_falls_until_the_density_touches_zero) {
  const ColumnsByName data = events_at(20, [](int i) { return 0.01 + 0.01 * i; });
  const yields::YieldFit fit =
      fit_yields(fit_of(data, {"gaussian", "polynomial:0"}, {"mean=0.6", "sigma=0.04"})).fit;
  BOOST_TEST(near(fit.minimum.point[0], -20 / peak_height(0.04), 1e-3));
  BOOST_TEST(near(fit.minimum.error(0).value_or(0), 0.5, 1e-2));
  BOOST_TEST(!fit.profiles.at(0).low.has_value());
  BOOST_TEST((fit.on_floor == std::vector<std::size_t>{0}));
}

// Closed form: the steepest line that stays positive ends at zero, and has c1 = -1.
BOOST_AUTO_TEST_CASE(a_polynomial_stays_positive_where_no_event_is) {
  const YieldResult result =
      fit_yields(fit_of(events_at(40, [](int i) { return 0.0004 * i * i; }), {"polynomial:1"}));
  BOOST_TEST(result.fit.is_sound());
  BOOST_TEST(near(result.parameter("signal").value, 40, 1e-3));
  BOOST_TEST(near(result.parameter("c1").value, -1, 1e-2));
  BOOST_TEST(result.parameter("c1").value > -1);
  BOOST_TEST(throws<InputError>([&] { result.parameter("c2"); }, "allowed: signal, c1"));
}

BOOST_AUTO_TEST_CASE(a_free_end_point_has_an_error_only_in_bins) {
  // The quantiles of an ARGUS function with no slope that ends at 1.9.
  const auto quantile = [](int i) {
    return 1.9 * std::sqrt(1 - std::pow((i + 0.5) / 500, 2.0 / 3));
  };
  YieldOptions options = fit_of(events_at(500, quantile), {"argus"}, {}, {1, 2});
  options.rules = {parse_rule(Kind::free, "endpoint=1.95")};
  options.starts = 1;
  const YieldResult events = fit_yields(options);
  BOOST_TEST(near(events.parameter("endpoint").value, 1.9, 5e-3));
  BOOST_TEST((events.parameter("signal").error && !events.parameter("endpoint").error));
  options.bins = 20;
  BOOST_TEST(fit_yields(options).parameter("endpoint").error.has_value());
}

// By hand: a flat shape expects 10 in each of four bins, and 4 in each of ten.
BOOST_AUTO_TEST_CASE(chi2_merges_bins_until_they_expect_five_events) {
  const auto place = [](int i) { return i < 20 ? (i < 14 ? 0.1 : 0.3) : 0.65; };
  YieldOptions options = fit_of(events_at(40, place), {"polynomial:0"});
  options.plot = true;
  options.plot_bins = 4;
  const YieldResult four = fit_yields(options);
  BOOST_TEST(near(four.goodness.chi2, (16 + 16 + 100 + 100) / 10.0, 1e-6));
  BOOST_TEST(near(four.figure.panels.at(0).pulls[3], -std::sqrt(20), 1e-6));
  BOOST_TEST(near(four.figure.panels.at(0).total.values[7], 10, 1e-6));
  options.plot_bins = 10;
  const yields::Goodness merged = fit_yields(options).goodness;
  BOOST_TEST(near(merged.chi2, (36 + 4 + 64 + 144 + 64) / 8.0, 1e-6));
  BOOST_TEST(merged.ndf == 4);
}

BOOST_FIXTURE_TEST_CASE(doubtful_fits_get_a_warning, Simulation) {
  const ColumnsByName half = table({{200, [&] { return uniform(0, 0.5); }}});
  BOOST_TEST(warns(fit_of({{"x", {0.2, 0.7}}}, {"polynomial:0"}), "errors of zero"));
  BOOST_TEST(warns(fit_of(half, {"polynomial:0"}), "if the sample was cut"));
  BOOST_TEST(warns(fit_of(half, {"polynomial:1"}, {"c*=-2"}), "negative number"));
  YieldOptions weighted = fit_of({{"x", {0.2, 0.7}}, {"sw", {2, 1}}}, {"polynomial:0"});
  weighted.rename = {{"sw", "weight"}};
  BOOST_TEST(warns(weighted, "squares of the weights"));
}

// One more event changes a yield by about one.
BOOST_FIXTURE_TEST_CASE(an_event_on_the_end_point_is_background_and_one_beyond_it_a_failure,
                        Simulation) {
  const ColumnsByName clean = table({{1000, [&] { return normal(1.865, 0.0015); }}, {5000, argus}});
  const auto with = [&](const Vector& first, double top) {
    ColumnsByName data = clean;
    data["x"].insert(data["x"].begin(), first.begin(), first.end());
    YieldOptions options =
        fit_of(data, {"gaussian", "argus"}, {"background.endpoint=1.8865"}, {1.8365, top});
    options.starts = 1;
    return fit_yields(options).fit.minimum;
  };
  const double signal = with({}, 1.8865).point[0];
  for (const Minimum& minimum : {with({1.8865}, 1.8865), with({1.88650000095}, 1.89)})
    BOOST_TEST((minimum.problems.empty() && std::abs(minimum.point[0] - signal) < 2));
  BOOST_TEST(contains(with({1.887}, 1.89).problems.at(0).message, "on line 1, with x = 1.887"));
}

// Closed form: the error of a lone yield is the root of its events.
BOOST_FIXTURE_TEST_CASE(a_background_that_is_absent_is_no_failure, Simulation) {
  const YieldResult result = fit_yields(
      fit_of(table({{900, [&] { return normal(0.5, 0.03); }}}), {"gaussian", "polynomial:0"}));
  BOOST_TEST(result.fit.is_sound());
  BOOST_TEST(near(result.parameter("signal").error.value_or(0),
                  std::sqrt(result.sample.entries.size()), 1e-2));
  BOOST_TEST(result.parameter("background").value == 0);
  BOOST_TEST(agrees(result.parameter("background"), 0, 1));
}

// Closed form: a window holds the share f of a template's m events, whose variance is f (1 - f) / m.
BOOST_AUTO_TEST_CASE(the_error_of_a_template_is_shown_apart_and_passed_on) {
  const auto with = [](const ColumnsByName& simulated) {
    YieldOptions options =
        fit_of(events_at(400, [](int i) { return i < 100 ? 0 : 1; }), {"template:mc"});
    options.tables["mc"] = simulated;
    options.bins = 2;
    options.window = {{0, 0.5}};
    return fit_yields(options);
  };
  const YieldResult result = with(events_at(300, [](int i) { return i < 75 ? 0 : 1; }));
  BOOST_TEST(near(result.window_yields.at(0).error.value_or(0), std::hypot(5, 10), 1e-4));
  BOOST_TEST(contains(report(result).str(), "of the templates"));
  scratch_file("half.json", to_json(result));
  const Quantity tags =
      tags_of("tags: {a: {yield: 1e4, signal_efficiency: 0.1}}\ndouble_tags: {fit: half.json}")
          .double_tags;
  BOOST_TEST(near(tags.error("stat").plus, 5, 1e-4));
  BOOST_TEST(near(tags.error("mc").plus, 10, 1e-4));

  // The table of a curve has no error, and a histogram that of its counts.
  const auto grid = [](double unit) {
    ColumnsByName nodes = events_at(10, [](int i) { return 0.05 + 0.1 * i; });
    for (int i = 0; i < 10; ++i) nodes["weight"].push_back(unit * (i < 5 ? 13 + i : 38 + i));
    return nodes;
  };
  BOOST_TEST(!with(grid(0.01)).window_yields.at(0).of_templates.has_value());
  BOOST_TEST(near(with(grid(1)).window_yields.at(0).of_templates.value_or(0), 10, 1e-4));
  BOOST_TEST(throws<InputError>([&] { fit_yields(fit_of(grid(1), {"exponential"})); },
                                "the rows seem to be bins"));
}

BOOST_FIXTURE_TEST_CASE(two_masses_are_fitted_with_products_and_a_joint_template, Simulation) {
  double shared = 0;  // The beam's energy moves both masses.
  const Draw first = [&] { return (shared = true_tag()) + normal(0, 7e-4); };
  const Draw second = [&] { return shared + normal(0, 7e-4); };
  const ColumnsByName simulated = table({{1e5, first, second}});
  YieldOptions options = fit_of(
      table({{1600, first, second}, {300, first, argus}, {100, argus, first}, {800, argus, argus}}),
      {"template:mc", "neither=argus", "bad_tag=signal,neither", "bad_sig=neither,signal"}, {},
      beam_range);
  options.column = {"x", "y"};
  options.tables["mc"] = simulated;
  options.plot = true;
  for (const std::optional<std::size_t> bins : {std::optional<std::size_t>(), {25}}) {
    options.bins = bins;
    const YieldResult result = fit_yields(options);
    BOOST_TEST(agrees(result.parameter("signal"), 1600, 45));
    BOOST_TEST(agrees(result.parameter("bad_tag"), 300, 30));
    BOOST_TEST(agrees(result.parameter("bad_sig"), 100, 22));
    BOOST_TEST(agrees(result.parameter("neither"), 800, 40));
    BOOST_TEST(agrees(result.parameter("neither.slope_y"), -15, 3));
    BOOST_TEST(result.warnings.empty());
    BOOST_TEST(result.figure.panels.at(1).axis == "y");
  }
}

BOOST_FIXTURE_TEST_CASE(simulated_samples_give_back_their_branching_fraction, Simulation) {
  const double branching_fraction = 0.1;
  const double sub_decay = 0.7;
  const ColumnsByName tag_shape = table({{2e5, true_tag}});
  // The data have a worse resolution than the simulation, and are shifted.
  const Draw seen_tag = [&] { return true_tag() + normal(2e-4, 6e-4); };
  std::string text = "tags:\n";
  double double_tags = 0;
  for (const auto& [name, decays, single, both] :
       {std::tuple{"kpi", 1e5, 0.65, 0.39}, {"kpipi0", 3e5, 0.35, 0.14}}) {
    YieldOptions options = fit_of(table({{decays * single, seen_tag}, {0.2 * decays, argus}}),
                                  {"smeared:mc", "argus"}, {}, beam_range);
    options.tables["mc"] = tag_shape;
    options.bins = 100;
    scratch_file(name, to_json(fit_yields(options)));
    text += fmt::format(
        "  {0}: {{yield: {{fit: {0}}}, tag_efficiency: {1}, double_tag_efficiency: {2}}}\n", name,
        single, both);
    double_tags += decays * both * branching_fraction * sub_decay;
  }

  const Draw signal = [&] { return normal(0, uniform(0.005, 0.015)); };
  const Draw peaking = [&] { return normal(-0.01, 0.01); };
  YieldOptions options = fit_of(
      table({{double_tags, [&] { return signal() + normal(1e-3, 5e-3); }},
             {800, peaking},
             {2000, [&] { return -0.1 + 0.2 * std::sqrt(uniform(0, 1)); }},
             {1000, [&] { return uniform(-0.1, 0.1); }}}),
      {"smeared:signal", "peaking=template:peaking", "polynomial:1"}, {"peaking=800"}, {-0.1, 0.1});
  options.tables = {{"signal", table({{5e4, signal}})}, {"peaking", table({{5e4, peaking}})}};
  scratch_file("umiss", to_json(fit_yields(options)));

  const Quantity found =
      tags_of(text + fmt::format("double_tags: {{fit: umiss}}\nsub_decays: {{K0: {}}}", sub_decay))
          .branching_fraction;
  BOOST_TEST_MESSAGE("branching fraction: " << found.value() << " +- " << found.error().mean());
  BOOST_TEST(agrees({"", found.value(), found.error().mean()}, branching_fraction,
                    0.02 * branching_fraction));
}

// Closed forms: B = 14 / ((100 * 0.1 + 300 * 0.2) * 0.5^2), and first-order errors.
BOOST_AUTO_TEST_CASE(each_input_has_its_part_in_the_error) {
  scratch_file("window.json",
               R"({"converged": true, "parameters": {"signal": {"value": 400, "error": 9}},
      "window": {"yields": {"signal": {"value": 300, "error": 7}}}})");
  const DoubleTagResult result = tags_of(R"(tags:
  a: {yield: 100, tag_efficiency: 50 %, double_tag_efficiency: (5.0 +- 0.7) %}
  b: {yield: {fit: window.json}, signal_efficiency: 0.2}
double_tags: 14 +- 1.4
sub_decays: {eta: {branching_fraction: 0.50 +- 0.01, times: 2}})");
  const Quantity& found = result.branching_fraction;
  BOOST_TEST(near(found.value(), 0.8));
  BOOST_TEST(near(found.error("stat").plus, 0.8 * std::hypot(0.1, 7 * 0.2 / 70)));
  BOOST_TEST(near(found.error("syst").plus, 0.8 * std::hypot(0.14 * 10 / 70, 2 * 0.02)));
  BOOST_TEST(contains(to_json(result), "\"sub_decays.eta:syst\""));
  BOOST_TEST(contains(report(result).str(), "0.8000 +- 0.0816 stat +- 0.0358 syst"));
  BOOST_TEST(contains(report(result).str(Format::csv), "\ndouble_tags,14,1.4\n"));
}

// Closed form: one efficiency for all modes passes its whole relative error on.
BOOST_AUTO_TEST_CASE(a_common_efficiency_is_fully_correlated) {
  const Quantity found = tags_of(
                             "tags: {a: {yield: 500}, b: {yield: 500}}\nsignal_efficiency: 0.20 +- "
                             "0.02\ndouble_tags: 10")
                             .branching_fraction;
  BOOST_TEST(near(found.value(), 0.05));
  BOOST_TEST(near(found.error().plus, 0.005));
}

// Closed forms: 1000 * 0.08 / 0.65 = 123.08 double tags are 100 %, and no event excludes ln 10.
BOOST_AUTO_TEST_CASE(too_many_double_tags_are_an_error_and_too_few_a_limit) {
  const auto with = [](const std::string& found) {
    return tags_of("double_tags: " + found +
                   "\ntags: {a: {yield: 1000, tag_efficiency: 65 %, double_tag_efficiency: 8 %}}");
  };
  BOOST_TEST(throws<InputError>([&] { with("900 +- 30"); },
                                "tags.yaml:2: 900 double tags give a branching fraction of 731 %"));
  BOOST_TEST(contains(with("130 +- 11").warnings.at(0), "above 1, though within three errors"));
  BOOST_TEST(!with("40 +- 7").upper_limit.has_value());
  BOOST_TEST(near(with("0").upper_limit.value_or(0), std::log(10) / 123.08, 1e-3));
  for (const char* few : {"0", "-10 +- 5"}) {
    BOOST_TEST(contains(report(with(few)).str(), "branching fraction < 0.0"));
    BOOST_TEST(!contains(report(with(few)).str(), "\nbranching fraction"));
  }
}

BOOST_AUTO_TEST_CASE(a_bad_table_of_tags_is_refused_with_its_line) {
  const auto refuses = [](const std::string& mode, std::string_view cause) {
    return throws<InputError>([&] { tags_of("double_tags: 5\ntags:\n  a: {" + mode + "}"); },
                              cause);
  };
  scratch_file("failed.json", R"({"converged": false})");
  BOOST_TEST(refuses("yield: 9, signal_efficiency: 11.3", "tags.yaml:4: 11.3 is not above 0"));
  BOOST_TEST(refuses("yield: 0, signal_efficiency: 0.1", "above zero"));
  BOOST_TEST(refuses("yield: 9 MeV, signal_efficiency: 0.1", "plain number"));
  BOOST_TEST(refuses("yield: 9", "just one of these"));
  BOOST_TEST(refuses("yield: 9, tag_efficiency: 0.1, double_tag_efficiency: 0.2", "is above"));
  BOOST_TEST(refuses("yield: {fit: failed.json}", "failed.json:1: this fit failed"));
}

}  // namespace
}  // namespace recharm::testing
