#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/studies/limit.h"
#include "lib/amplitudes/studies/significance.h"
#include "lib/amplitudes/studies/systematics.h"
#include "lib/amplitudes/studies/toys.h"
#include "lib/base/numerics/parallel.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm {
namespace {

using namespace testing;

constexpr const char* ghost = "  ghost: {chain: 'D0{K*(892)bar-{K-,pi0},pi+}', magnitude: 0.01}\n";

Minimum minimum_of(Likelihood& likelihood) { return minimise(likelihood, likelihood.unknowns()); }

// A pull has the mean 0 and the width 1, and covers 68 %. The margins are 3.5 errors of 200 toys.
void check_unit_pulls(const ToyStudy& study) {
  BOOST_TEST(study.failed() == 0U);
  for (const PullSummary& one : study.summaries) {
    BOOST_TEST_CONTEXT(one.name) {
      BOOST_TEST(std::abs(one.mean.value_or(Estimate{9}).value) < 0.25);
      BOOST_TEST(near(one.width.value_or(Estimate()).value, 1, 0.18));
      BOOST_TEST(near(one.coverage.value_or(0), 0.683, 0.17));
    }
  }
}

void check_pulls(const ToyStudy& study) {
  check_unit_pulls(study);
  for (const PullSummary& one : study.summaries)
    BOOST_TEST(near(one.mean_error.value_or(0), one.expected_error.value_or(1), 0.05), one.name);
}

BOOST_AUTO_TEST_CASE(toys_with_background_a_veto_and_a_constraint_have_unit_pulls) {
  const Model model = dalitz_model("fit: {constraints: {K*(892)0.width: 47.3 +- 2 MeV}}");
  check_pulls(run_toys({{{.model = model, .purity = 0.8, .vetoes = {{"m13", {1, 1.2}}}}, 1500}},
                       {.toys = 200, .points = few_points.points}));
}

BOOST_AUTO_TEST_CASE(toys_are_picked_from_accepted_events) {
  const Model model = dalitz_model();
  Events accepted = flat_events(model, 400'000);
  for (std::size_t i = 0; i < accepted.size(); ++i) {
    accepted.weights.push_back(accepted.momentum(i, 1).e);
    accepted.backgrounds.push_back(std::pow(accepted.momentum(i, 2).e, 2));
  }
  check_pulls(run_toys({{{.model = model, .accepted = shared(accepted), .purity = 0.8}, 1500}},
                       {.toys = 200}));
}

BOOST_AUTO_TEST_CASE(toys_on_few_accepted_events_have_wider_errors_and_unit_pulls) {
  const Model model = dalitz_model();
  const ToyStudy study = run_toys(
      {{{.model = model, .accepted = shared(flat_events(model, 3000))}, 3000}}, {.toys = 200});
  check_unit_pulls(study);
  const PullSummary& magnitude = study.summaries[0];
  BOOST_TEST(magnitude.spread.value_or(0) > 1.4 * magnitude.expected_error.value_or(1));
}

BOOST_AUTO_TEST_CASE(toys_with_a_subtracted_background_and_an_uncertain_purity_have_unit_pulls) {
  const Model model = dalitz_model();
  const SharedEvents sidebands = shared(thinned(flat_events(model, 6000)));
  check_unit_pulls(run_toys(
      {{{.model = model, .background = sidebands, .purity = 0.85, .purity_error = 0.01}, 3000}},
      {.toys = 200, .points = few_points.points}));
}

BOOST_AUTO_TEST_CASE(failed_toys_are_counted_and_each_toy_stands_alone) {
  const std::vector<Experiment> experiment{
      {{dalitz_model("fit: {bounds: {kstar.magnitude: '0.5:'}}")}, 500}};
  const ToyStudy study = run_toys(experiment, {.toys = 40, .points = few_points.points});
  // The truth lies on the bound, so half of the fits end there.
  BOOST_TEST((study.failed() > 10U && study.failed() < 30U));
  BOOST_TEST(study.summaries[0].count == 40 - study.failed());
  BOOST_TEST(study.summaries[0].coverage.value_or(1) < 0.55);
  BOOST_TEST(study.summaries[1].count == 40U);
  with_threads(1, [&] {
    BOOST_TEST(run_toys(experiment, {.toys = 8, .points = few_points.points}).toys[7].nll ==
               study.toys[7].nll);
  });
}

// For two degrees of freedom p = exp(-gain), and for one the significance is sqrt(2 gain).
BOOST_AUTO_TEST_CASE(a_gain_gives_the_closed_forms) {
  BOOST_TEST(near(significance_from(14.2, 2).p_value.value_or(0), std::exp(-14.2)));
  BOOST_TEST(near(significance_from(12.5, 1).sigma.value_or(0), 5, 1e-9));
  BOOST_TEST(throws<InputError>([] { significance_from(-1, 2); }, "without the component"));
}

// The expected gain is that between two fits of two model files, less for the error of the
// accepted events.
BOOST_AUTO_TEST_CASE(a_significance_compares_the_fits_with_and_without) {
  const Model model = dalitz_model();
  const SharedEvents data = shared(events_of(model, 1000));
  const SharedEvents accepted = shared(flat_events(model, 30'000));
  Likelihood larger(
      {{dalitz_model(std::string(ghost) + "fit: {free: [K*(892)bar-.mass]}"), data, accepted}});
  Minimum with = minimum_of(larger);
  const Significance found = significance_of(larger, Component(larger, "ghost"), with);
  Likelihood smaller({{model, data, accepted}});
  const double inflation = Component(larger, "ghost").inflation(larger, with);
  BOOST_TEST((inflation > 1 && inflation < 1.3));
  BOOST_TEST(std::abs(found.gain * inflation - (minimum_of(smaller).value - with.value)) < 1e-3);
  BOOST_TEST(found.ndf == 3);
  BOOST_TEST(contains(found.warnings.at(0), "Wilks"));

  with = minimum_of(smaller);
  BOOST_TEST(significance_of(smaller, Component(smaller, "kstar"), with).sigma.value_or(0) > 10);
  BOOST_TEST(throws<InputError>([&] { const Component reference(smaller, "rho"); },
                                "its magnitude is fixed"));
}

// By Wilks's theorem the gain of an absent coupling has the mean 1, which 100 samples measure to 0.1.
BOOST_AUTO_TEST_CASE(an_absent_component_gains_what_wilks_says) {
  const Model truth = dalitz_model();
  const Likelihood first({{dalitz_model(ghost), shared(events_of(truth, 10))}}, few_points);
  double mean = 0;
  for (int seed = 0; seed < 100; ++seed) {
    Likelihood likelihood = first.with_data({shared(events_of(truth, 1000, seed))});
    Minimum with = minimum_of(likelihood);
    mean += significance_of(likelihood, Component(likelihood, "ghost"), with).gain / 100;
  }
  BOOST_TEST(near(mean, 1, 0.3));
}

// The expected limit is an independent calculation: the likelihood on a grid of the complex
// coupling, its largest value in each bin of the fraction, and a plain sum.
BOOST_AUTO_TEST_CASE(a_limit_is_that_of_a_grid) {
  const Model model = dalitz_model(std::string(ghost) + "fit: {fixed: [kstar.*, flat.*]}");
  Likelihood likelihood({{model, shared(events_of(dalitz_model(), 500))}}, few_points);
  const Minimum minimum = minimum_of(likelihood);
  const UpperLimit found =
      upper_limit(likelihood, Component(likelihood, "ghost"), 0, {minimum}, 0.9, {1U << 16U});

  const Overlaps overlaps = Integrals(model).overlaps();
  std::vector<std::complex<double>> c = model.couplings();
  constexpr int bins = 400;
  Vector areas(bins);
  Vector gradient(2);
  for (int bin = 0; bin < bins; ++bin) {
    const double fraction = (bin + 0.5) * 6 * found.limit / bins;
    for (int degrees = 0; degrees < 360; degrees += 6) {
      const double phase = degrees * std::numbers::pi / 180;
      for (int i = 0; i < 6; ++i)
        c[3] = std::polar(std::sqrt(fraction * overlaps.rate(c) / overlaps.norm(3)), phase);
      areas[bin] =
          std::max(areas[bin],
                   std::exp(minimum.value - likelihood.value({std::abs(c[3]), phase}, gradient)));
    }
  }
  std::partial_sum(areas.begin(), areas.end(), areas.begin());
  const auto below =
      static_cast<double>(std::ranges::lower_bound(areas, 0.9 * areas.back()) - areas.begin());
  BOOST_TEST(near(found.limit, (below + 0.5) * 6 * found.limit / bins, 0.02));
  BOOST_TEST(found.scan.front().fraction == 0);
}

// Far from zero the likelihood is a Gaussian, whose 90 % point lies 1.28 errors up.
BOOST_AUTO_TEST_CASE(the_limit_on_a_strong_component_is_gaussian) {
  const Model model = dalitz_model();
  Likelihood likelihood({{model, shared(events_of(model, 8000))}}, few_points);
  const AmplitudeFit result = fit(likelihood, {.fractions = {1U << 16U}});
  const UpperLimit found =
      upper_limit(likelihood, Component(likelihood, "kstar"), 0, result.search, 0.9, {1U << 16U});
  const Fitted& fraction = result.samples[0].fractions[1];
  BOOST_TEST(near(found.limit - fraction.value, 1.2816 * fraction.error.value_or(0), 0.04));
}

// By symmetry: the couplings c and -2 - c of a twin of the reference give one density, so the data
// cannot tell no twin from one with four times the reference's fraction.
BOOST_AUTO_TEST_CASE(a_limit_covers_a_second_minimum) {
  const Model model = dalitz_model(
      "  twin: {chain: 'D0{rho(770)+{pi+,pi0},K-}', magnitude: 0.01, fixed: phase}\n"
      "fit: {fixed: [kstar.magnitude]}");
  Likelihood likelihood({{model, shared(events_of(dalitz_model(), 300))}}, few_points);
  const Search search = search_minima(likelihood, likelihood.unknowns(), {40});
  const Component twin(likelihood, "twin");
  const double reference = fit_fractions(model, Integrals(model)).amplitudes[0].value;
  BOOST_TEST(upper_limit(likelihood, twin, 0, {search.best}, 0.9, {1U << 14U}).limit < reference);
  BOOST_TEST(upper_limit(likelihood, twin, 0, search, 0.9, {1U << 14U}).limit > 3 * reference);
}

Change set_to(const char* name, double value) {
  return changed_number(name, [=](double, std::string_view) { return value; });
}

// The expected shifts are those between fits of separate model files.
BOOST_AUTO_TEST_CASE(a_row_is_the_largest_shift_and_the_total_their_quadrature_sum) {
  const Model model = dalitz_model();
  const Sample sample{.model = model,
                      .data = shared(joined(events_of(model, 900), flat_events(model, 100))),
                      .accepted = shared(flat_events(model, 30'000)),
                      .purity = 0.9};
  const Systematics table =
      systematics({{dalitz_file(), sample}},
                  {{"mass", {}, {set_to("K*(892)0.mass", 0.894), set_to("K*(892)0.mass", 0.899)}},
                   {"purity", {}, {set_to("purity", 0.85)}}},
                  few_points);
  const auto phase_with = [&](const char* more, double purity) {
    Likelihood likelihood({{.model = dalitz_model(more),
                            .data = sample.data,
                            .accepted = sample.accepted,
                            .purity = purity}});
    return minimum_of(likelihood).point[1];
  };
  const double by_mass =
      phase_with("particles: {K*(892)0: {mass: 0.899}}", 0.9) - phase_with("", 0.9);
  const double by_purity = phase_with("", 0.85) - phase_with("", 0.9);
  BOOST_TEST(!table.has_failed());
  BOOST_TEST(near(table.rows[0].shifts[1].value_or(0), by_mass, 1e-4));
  BOOST_TEST(near(table.totals[1].value_or(0), std::hypot(by_mass, by_purity), 1e-4));
  BOOST_TEST(throws<InputError>(
      [&] {
        systematics({{dalitz_file(), sample}},
                    {{"free", {"v.yaml", 3}, {set_to("kstar.phase", 0)}}});
      },
      "v.yaml:3: in the variation 'free': kstar.phase is free"));
}

}  // namespace
}  // namespace recharm
