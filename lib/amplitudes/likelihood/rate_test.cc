// Sums that are tabulated in the invariant masses, against the direct sums over the same events.
#include "lib/amplitudes/likelihood/rate.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/events/flat_events.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/model/node_sums.h"
#include "lib/amplitudes/model/overlap_sum.h"
#include "lib/amplitudes/model/point_sets.h"
#include "lib/amplitudes/model/separation.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"
#include "lib/testing/scratch.h"

namespace recharm::testing {
namespace {

using Names = std::vector<std::string>;

Model model_of(const std::string& text) { return load_model(parse_model_file(text, "model.yaml")); }

// Two pions are alike, so each line shape appears in two masses.
Model four_bodies() {
  return model_of(R"(format: 1
decay: D0 -> K- pi+ pi+ pi-
amplitudes:
  vectors:
    chain: D0[P]{K*(892)bar0{K-,pi+},rho(770)0[GounarisSakurai]{pi+,pi-}}
    fixed: true
  cascade:
    chain: D0{K(1)(1270)bar-{K*(892)bar0{K-,pi+},pi-},pi+}
  flat:
    chain: D0{NonResS0{K-,pi+},NonResS0{pi+,pi-}}
)");
}

// The two helicities of the lepton do not interfere.
Model semileptonic() {
  return model_of(R"(format: 1
decay: D0 -> K- pi0 mu+ numu0
form_factors: {vector_pole: 2.1, axial_pole: 2.5, r_v: 1.4, r_2: 0.8}
amplitudes:
  vector:
    chain: K*(892)bar-{K-,pi0}
    fixed: true
  scalar:
    chain: K(0)*(1430)bar-{K-,pi0}
    magnitude: 3
)");
}

std::set<std::size_t> indices_of(const Model& model, const Names& names) {
  std::set<std::size_t> indices;
  for (const std::string& name : names) indices.insert(model.parameters.index_of(name));
  return indices;
}

double distance(const Overlaps& tabulated, const Overlaps& direct) {
  double largest = std::abs(tabulated.volume / direct.volume - 1);
  for (std::size_t j = 0; j < direct.size; ++j) {
    for (std::size_t k = 0; k <= j; ++k) {
      const double miss = std::abs(tabulated(j, k) - direct(j, k));
      if (std::isnan(miss)) return miss;
      largest = std::max(largest, miss / std::sqrt(direct.norm(j) * direct.norm(k)));
    }
  }
  return largest;
}

// Each parameter in turn moves further and further. The table must serve the first steps, and hold
// its bound for as long as it serves.
void check_table(const Model& model, const Names& free) {
  const SharedStream events = integration_points(model, {.points = 1U << 15U});
  const std::optional<OverlapTable> table =
      OverlapTable::of(model, indices_of(model, free), *events);
  BOOST_TEST(table.has_value(), "a table for " << free.front());
  if (!table) return;
  for (const std::string& name : free) {
    for (const double step : {0.0, 0.003, -0.01, 0.05, -0.2, -0.6, 2.0}) {
      Model moved = model;
      moved.parameters[name].value *= 1 + step;
      const std::optional<Overlaps> sums = table->at(moved.parameters.values());
      BOOST_TEST_CONTEXT(name << " moved by " << step) {
        BOOST_TEST((sums || std::abs(step) > 0.01));
        if (sums)
          BOOST_TEST(distance(*sums, sum_overlaps(moved, *events)) < OverlapTable::tolerance);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_table_in_one_mass_gives_the_direct_sum) {
  check_table(dalitz_model(), {"K*(892)bar0.mass", "K*(892)bar0.width", "K*(892)bar0.radius"});
}

BOOST_AUTO_TEST_CASE(a_table_in_two_masses_gives_the_direct_sum) {
  check_table(dalitz_model(), {"K*(892)bar0.mass", "rho(770)+.mass", "rho(770)+.width"});
  check_table(four_bodies(), {"K*(892)bar0.mass", "K*(892)bar0.width"});
}

BOOST_AUTO_TEST_CASE(a_table_of_a_semileptonic_model_gives_the_direct_sum) {
  check_table(semileptonic(), {"K*(892)bar-.mass", "K*(892)bar-.width"});
  check_table(semileptonic(), {"axial_pole", "vector_pole"});
}

// Its value at the pole moves with the mass, but scales the whole amplitude.
BOOST_AUTO_TEST_CASE(the_norm_of_a_barrier_costs_no_axis) {
  for (const char* barrier : {"barrier: nominal", "barrier: pole"}) {
    const Model model = dalitz_model(barrier);
    const auto separation = separated(model, indices_of(model, {"K*(892)bar0.mass"}));
    BOOST_TEST(separation.value_or(Separation()).axes.size() == 1U);
    check_table(model, {"K*(892)bar0.mass", "rho(770)+.mass"});
  }
}

// The number of points is the one that NormalisationOptions states.
BOOST_AUTO_TEST_CASE(four_masses_are_too_many_for_a_table) {
  const SharedEvents data = shared(events_of(four_bodies(), 100));
  for (const Names& free : {Names{"K*(892)bar0.mass"}, {"K*(892)bar0.mass", "rho(770)0.mass"}}) {
    Model model = four_bodies();
    for (const std::string& name : free) model.parameters[name].fixed = false;
    Likelihood likelihood({{model, data}});
    BOOST_TEST(likelihood.part(0).mean_rate().is_costly(starts_of(likelihood.unknowns())) ==
               (free.size() == 2));
    const std::size_t made = likelihood.part(0).accepted()->points_of_whole_space();
    BOOST_TEST(near(static_cast<double>(made), 0x1p18, 0.07));
  }
}

// Batches of few points are short. The number is that of IntegrationOptions.
BOOST_AUTO_TEST_CASE(few_points_are_counted_as_few) {
  const AcceptedEvents points({dalitz_model()}, {.points = 4096});
  BOOST_TEST(points.points_of_whole_space() == collected(points).size());
  BOOST_TEST(near(static_cast<double>(points.points_of_whole_space()), 4096, 0.07));
}

// Each pair of a rho and a K* needs a plane of sums, so many variants of the two overfill a table.
BOOST_AUTO_TEST_CASE(a_table_that_is_too_large_gives_way_to_the_direct_sum) {
  for (const int variants : {1, 20}) {
    Model model = dalitz_model("fit: {free: ['K*(892)bar0.mass', 'rho(770)+.mass']}");
    for (int n = 1; n <= variants; ++n) {
      for (const char* name : {"rho", "kstar"}) {
        Amplitude variant = model.amplitude(name);
        for (Term& term : variant.terms)
          term.spin_factor = term.spin_factor * power(Real::input(0), n);
        model.amplitudes.push_back(std::move(variant));
      }
    }
    const auto separation =
        separated(model, indices_of(model, {"K*(892)bar0.mass", "rho(770)+.mass"}));
    BOOST_TEST((separation && grouped_pairs(*separation)));

    const FreeParameters free({{model}});
    const Vector point = starts_of(free.unknowns);
    const IntegrationOptions few{.points = 1U << 14U};
    MeanRate rate(model, free.bindings[0], few);
    BOOST_TEST(rate.is_costly(point) == (variants == 20));
    const Overlaps direct = sum_overlaps(model, *integration_points(model, few));
    BOOST_TEST(near(rate.at(point).value, direct.rate(model.couplings()) / direct.volume,
                    variants == 20 ? 1e-12 : OverlapTable::tolerance));
  }
}

Likelihood with_free_mass(SharedStream accepted) {
  const Model model = dalitz_model("fit: {free: ['K*(892)bar0.mass', 'K*(892)bar0.width']}");
  return Likelihood({{model, shared(events_of(model, 2000)), std::move(accepted)}});
}

SharedStream flat() { return std::make_shared<FlatEvents>(dalitz_model().decay, 50'000, 1); }

BOOST_AUTO_TEST_CASE(a_fit_of_a_mass_visits_the_events_once) {
  Likelihood likelihood = with_free_mass(flat());
  BOOST_TEST(minimise(likelihood, likelihood.unknowns()).problems.empty());
  BOOST_TEST(likelihood.part(0).mean_rate().passes() == 1U);
}

BOOST_AUTO_TEST_CASE(a_step_beyond_the_table_is_summed_directly_until_a_new_one_is_made) {
  const SharedStream events = flat();
  Likelihood likelihood = with_free_mass(events);
  MeanRate& rate = likelihood.part(0).mean_rate();
  Vector point = starts_of(likelihood.unknowns());
  for (const std::size_t passes : {2, 3, 4, 5, 5, 5}) {
    point[likelihood.free_parameters().matching("K*(892)bar0.width").at(0)] = 0.002;
    point[likelihood.free_parameters().matching("K*(892)bar0.mass").at(0)] += 1e-4;
    const Model moved = likelihood.model_at(0, point);
    const Overlaps direct = sum_overlaps(moved, *events);
    BOOST_TEST(near(rate.at(point).value, direct.rate(moved.couplings()) / direct.volume,
                    OverlapTable::tolerance));
    BOOST_TEST(rate.passes() == passes);
  }
}

BOOST_AUTO_TEST_CASE(a_fit_is_the_same_wherever_its_accepted_events_are_kept) {
  const Events events = collected(*flat());
  std::ostringstream text;
  write_events(text, events);
  const SharedStream from_file =
      stream_events(scratch_file("flat.csv", text.str()), dalitz_model().decay);
  const auto least = [](SharedStream accepted) {
    Likelihood likelihood = with_free_mass(std::move(accepted));
    return minimise(likelihood, likelihood.unknowns()).value;
  };
  const double in_memory = least(shared(events));
  BOOST_TEST(least(flat()) == in_memory);
  BOOST_TEST(near(least(from_file), in_memory, 1e-10));
}

}  // namespace
}  // namespace recharm::testing
