// The job of `fit` and of each study, on tables in memory.
#include <cmath>
#include <sstream>

#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"
#include "lib/testing/scratch.h"
#include "recharm/studies.h"

namespace recharm {
namespace {

using namespace testing;
using Kind = ParameterRule::Kind;

TableInput table_of(const Events& events) {
  ColumnsByName columns;
  for (std::size_t i = 0; i < events.momenta.width(); ++i) {
    const std::string name = std::array{"E", "px", "py", "pz"}[i % 4] + std::to_string(i / 4 + 1);
    columns[name].assign(events.momenta[i].begin(), events.momenta[i].end());
  }
  return columns;
}

FitInputs inputs_of(std::uint64_t events, std::string_view more_of_model = "") {
  return {.samples = {{dalitz_file(more_of_model), table_of(events_of(dalitz_model(), events))}},
          .points = few_points.points};
}

// The profile is a parabola only for many events: one near a zero of the density bends it.
BOOST_AUTO_TEST_CASE(a_fit_gives_a_model_file_with_the_fractions_and_their_errors) {
  FitInputs inputs = inputs_of(20'000);
  inputs.rules = {{Kind::free, "K*(892)0.width"}, parse_rule(Kind::bounds, "flat.phase=-3:0")};
  const FitResult result = fit({inputs, {"kstar.phase"}});
  BOOST_TEST(result.converged());
  const ProfileInterval& interval = result.profiles.at(1);
  BOOST_TEST(near((interval.high.value_or(0) - interval.low.value_or(0)) / 2,
                  result.parameters[1].error.value_or(0), 0.005));
  const std::string csv = report(result).str(Format::csv);
  BOOST_TEST(std::stod(csv.substr(csv.find("\nkstar.phase,") + 13)) == result.parameters[1].value);

  std::ostringstream text;
  write_model_file(text, fitted_file(result));
  const ModelFile again = parse_model_file(text.str(), "fit.yaml");
  Model model = load_model(again);
  for (const Fitted& one : result.parameters)
    BOOST_TEST(model.parameters[one.name].value == one.value);
  BOOST_TEST(model.parameters["flat.phase"].bounds.low == -3);
  const Fractions shares = fit_fractions(model, Integrals(model));
  const FractionErrors errors =
      statistical_errors(again, model, {1U << 16U}).value_or(FractionErrors());
  for (std::size_t k = 0; k < 3; ++k) {
    BOOST_TEST(near(result.samples[0].fractions[k].value, shares.amplitudes[k].value, 1e-3));
    BOOST_TEST(
        near(result.samples[0].fractions[k].error.value_or(0), errors.amplitudes.at(k), 1e-3));
  }
  Model other = model;
  other.parameters["rho(770)+.radius"].value = 4;
  BOOST_TEST(!statistical_errors(again, other, {}));
  model.parameters["kstar.phase"].value += 0.1;
  BOOST_TEST(!statistical_errors(again, model, {}));
  BOOST_TEST(contains(model.warnings.back(), "kstar.phase has changed since the fit"));
}

BOOST_AUTO_TEST_CASE(the_merged_slices_of_toys_are_the_whole_study) {
  ToyOptions options{{.samples = {{dalitz_file()}}, .points = few_points.points}, {300}, 3};
  const ToyStudy whole = toys(options);
  BOOST_TEST(whole.summaries.at(0).count == 3U);
  for (const std::size_t number : {1, 2}) {
    options.slice = {number, 2};
    options.output = scratch_path(std::to_string(number));
    toys(options);
  }
  BOOST_TEST(to_json(merge({{scratch_path("2"), scratch_path("1")}})) == to_json(whole));
}

// For two degrees of freedom p = exp(-gain), and for one the significance is sqrt(2 gain).
BOOST_AUTO_TEST_CASE(a_gain_gives_the_closed_forms) {
  const auto of = [](double gain, int ndf) {
    return significance({.gain = gain, .ndf = ndf}).components.at(0);
  };
  BOOST_TEST(near(of(14.2, 2).p_value.value_or(0), std::exp(-14.2)));
  BOOST_TEST(near(of(12.5, 1).sigma.value_or(0), 5, 1e-9));
  BOOST_TEST(throws<InputError>([&] { of(-1, 2); }, "without the component"));
}

// The expected gain is that in a model file which has the one candidate.
BOOST_AUTO_TEST_CASE(each_added_amplitude_is_tested_alone) {
  const std::string ghost = "  ghost: {chain: 'D0{K*(892)bar-{K-,pi0},pi+}'}\n";
  FitInputs inputs = inputs_of(1000);
  inputs.samples[0].add =
      scratch_file("add.yaml", "format: 1\namplitudes:\n" + ghost +
                                   "  k2: {chain: 'D0{K(2)*(1430)bar0{K-,pi+},pi0}'}");
  const Significances added = significance({inputs});
  BOOST_TEST_REQUIRE(added.components.size() == 2U);
  BOOST_TEST(near(added.components[0].gain,
                  significance({inputs_of(1000, ghost), {"ghost"}}).components.at(0).gain, 0.01));
}

// Far from zero the likelihood is a Gaussian, whose 90 % point lies 1.28 errors up.
BOOST_AUTO_TEST_CASE(the_limit_on_a_strong_component_is_gaussian) {
  const FitInputs inputs = inputs_of(8000);
  const UpperLimit found = limit({inputs, "kstar"}).samples.at(0);
  const Fitted fraction = fit({inputs}).samples[0].fractions[1];
  BOOST_TEST(near(found.limit - fraction.value, 1.2816 * fraction.error.value_or(0), 0.04));
}

Change set_to(const char* name, double value) {
  return changed_number(name, [=](double, std::string_view) { return value; });
}

// The expected shifts are those between fits of separate model files.
BOOST_AUTO_TEST_CASE(a_row_is_the_largest_shift_and_the_total_their_quadrature_sum) {
  const Model model = dalitz_model();
  const TableInput data = table_of(joined(events_of(model, 900), flat_events(model, 100)));
  const TableInput mc = table_of(flat_events(model, 30'000));
  const auto with = [&](double purity, const char* more = "") {
    return FitInputs{
        {{.model = dalitz_file(more), .data = data, .mc = mc, .purity = Estimate{purity}}}};
  };
  const Systematics table =
      systematics({with(0.9),
                   {{"mass", {}, {set_to("K*(892)0.mass", 0.894), set_to("K*(892)0.mass", 0.899)}},
                    {"purity", {}, {set_to("purity", 0.85)}}}});
  const auto shift = [&](const FitInputs& varied) {
    return fit({varied}).parameters[1].value - table.nominal[1].value;
  };
  const double by_mass = shift(with(0.9, "particles: {K*(892)0: {mass: 0.899}}"));
  BOOST_TEST(!table.has_failed());
  BOOST_TEST(near(table.rows[0].shifts[1].value_or(0), by_mass, 1e-4));
  BOOST_TEST(near(table.totals[1].value_or(0), std::hypot(by_mass, shift(with(0.85))), 1e-4));
  const Variation free{"free", {"v.yaml", 3}, {set_to("kstar.phase", 0)}};
  BOOST_TEST(throws<InputError>([&] { systematics({with(0.9), {free}}); },
                                "v.yaml:3: in the variation 'free': kstar.phase is free"));
}

}  // namespace
}  // namespace recharm
