#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/studies/limit.h"
#include "lib/amplitudes/studies/significance.h"
#include "lib/amplitudes/studies/toys.h"
#include "lib/base/numerics/parallel.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm {
namespace {

using namespace testing;

constexpr const char* ghost = "  ghost: {chain: 'D0{K*(892)bar-{K-,pi0},pi+}', magnitude: 0.01}\n";

Minimum minimum_of(Likelihood& likelihood) { return minimise(likelihood, likelihood.unknowns()); }

ToyStudy toys_of(Sample sample, std::uint64_t events, std::optional<std::uint64_t> points = {},
                 std::size_t count = 200) {
  return toys({{.sample = std::move(sample)}}, {{.points = points}, {events}, count});
}

// A pull has the mean 0 and the width 1, and covers 68 %. The margins are 3.5 errors of 200 toys.
void check_unit_pulls(const ToyStudy& study) {
  BOOST_TEST(study.failed() == 0U);
  for (const PullSummary& one : study.summaries) {
    BOOST_TEST(std::abs(one.mean.value_or(Estimate{9}).value) < 0.25);
    BOOST_TEST(near(one.width.value_or(Estimate()).value, 1, 0.18));
    BOOST_TEST(near(one.coverage.value_or(0), 0.683, 0.17));
  }
}

void check_pulls(const ToyStudy& study) {
  check_unit_pulls(study);
  for (std::size_t i = 0; i < study.summaries.size(); ++i) {
    const Fitted& truth = study.truth.values[i];
    BOOST_TEST(near(study.summaries[i].mean_error.value_or(0), truth.error.value_or(1), 0.05),
               truth.name);
  }
}

BOOST_AUTO_TEST_CASE(toys_with_background_a_veto_and_a_constraint_have_unit_pulls) {
  const Model model = dalitz_model("fit: {constraints: {K*(892)0.width: 47.3 +- 2 MeV}}");
  check_pulls(toys_of({.model = model, .purity = 0.8, .vetoes = {{"m13", {1, 1.2}}}}, 1500,
                      few_points.points));
}

BOOST_AUTO_TEST_CASE(toys_are_picked_from_accepted_events) {
  const Model model = dalitz_model();
  Events accepted = flat_events(model, 400'000);
  for (std::size_t i = 0; i < accepted.size(); ++i) {
    accepted.weights.push_back(accepted.momentum(i, 1).e);
    accepted.backgrounds.push_back(std::pow(accepted.momentum(i, 2).e, 2));
  }
  check_pulls(toys_of({.model = model, .accepted = shared(accepted), .purity = 0.8}, 1500));
}

BOOST_AUTO_TEST_CASE(toys_on_few_accepted_events_have_wider_errors_and_unit_pulls) {
  const Model model = dalitz_model();
  const ToyStudy study =
      toys_of({.model = model, .accepted = shared(flat_events(model, 3000))}, 3000);
  check_unit_pulls(study);
  BOOST_TEST(study.summaries[0].spread.value_or(0) > 1.4 * study.truth.values[0].error.value_or(1));
}

BOOST_AUTO_TEST_CASE(toys_with_a_subtracted_background_and_an_uncertain_purity_have_unit_pulls) {
  const Model model = dalitz_model();
  const SharedEvents sidebands = shared(thinned(flat_events(model, 6000)));
  check_unit_pulls(
      toys_of({.model = model, .background = sidebands, .purity = 0.85, .purity_error = 0.01}, 3000,
              few_points.points));
}

BOOST_AUTO_TEST_CASE(failed_toys_are_counted_and_each_toy_stands_alone) {
  const Sample sample{dalitz_model("fit: {bounds: {kstar.magnitude: '0.5:'}}")};
  const ToyStudy study = toys_of(sample, 500, few_points.points, 40);
  // The truth lies on the bound, so half of the fits end there.
  BOOST_TEST((study.failed() > 10U && study.failed() < 30U));
  BOOST_TEST(study.summaries[0].count == 40 - study.failed());
  BOOST_TEST(study.summaries[0].coverage.value_or(1) < 0.55);
  BOOST_TEST(study.summaries[1].count == 40U);
  with_threads(1, [&] {
    BOOST_TEST(toys_of(sample, 500, few_points.points, 8).toys[7].nll == study.toys[7].nll);
  });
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

}  // namespace
}  // namespace recharm
