#include "lib/papers/closure.h"

#include <cmath>

#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm::testing {
namespace {

// The expected values are the mean and the spread of the shifts in 100 samples, each known to 7 %.
BOOST_AUTO_TEST_CASE(a_closure_predicts_a_shift_and_its_scatter) {
  const Closure closure(1U << 15U);
  const Quantity predicted =
      closure.shift({{dalitz_file(), 2000}}, "kstar.phase", "K*(892)0.mass", {0.9});
  const Model model = dalitz_model();
  const SharedEvents some = shared(events_of(model, 10));
  const Likelihood nominal({{model, some}}, few_points);
  const Likelihood varied({{dalitz_model("particles: {K*(892)0: {mass: 0.9}}"), some}}, few_points);
  double mean = 0;
  double square = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const SharedEvents data = shared(events_of(model, 2000, seed));
    Likelihood before = nominal.with_data({data});
    Likelihood after = varied.with_data({data});
    const double shift =
        minimise(after, after.unknowns()).point[1] - minimise(before, before.unknowns()).point[1];
    mean += shift / 100;
    square += shift * shift / 100;
  }
  BOOST_TEST(near(predicted.value(), std::abs(mean), 0.05));
  BOOST_TEST(near(predicted.error("scatter").plus, std::sqrt(square - mean * mean), 0.2));
  BOOST_TEST(near(closure.error({{dalitz_file(), 500}}, "kstar.phase"),
                  2 * closure.error({{dalitz_file(), 2000}}, "kstar.phase"), 1e-9));
}

}  // namespace
}  // namespace recharm::testing
