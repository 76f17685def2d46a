// The expected values are closed forms.
#include "lib/yields/double_tag/double_tag.h"

#include "lib/base/io/error.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

const Quantity hundred = Quantity(100).with_error("yield", "stat", {10, 10});

BOOST_AUTO_TEST_CASE(modes_are_weighted_by_their_yields) {
  const Quantity mean = mean_signal_efficiency({{hundred, 0.1}, {300, 0.2}});
  BOOST_TEST(near(mean.value(), 0.175));
  // The derivative by a yield is (its efficiency - the mean) / all tags.
  BOOST_TEST(near(mean.error().plus, 10 * 0.075 / 400));
  BOOST_TEST(throws<InputError>([] { mean_signal_efficiency({}); }, "at least one"));
}

// No event gives ln 10 on any background. One and three are the 90 % points of gamma distributions,
// and a large error gives that of half a Gaussian. The last is a snapshot.
BOOST_AUTO_TEST_CASE(a_limit_is_that_of_a_poisson_count) {
  BOOST_TEST(near(count_limit({0, 0}, 0, 0.9), 2.302585, 1e-4));
  BOOST_TEST(near(count_limit({-10, 0}, 0, 0.9), 2.302585, 1e-4));
  BOOST_TEST(near(count_limit({1, 1}, 0, 0.9), 3.88972, 1e-4));
  BOOST_TEST(near(count_limit({3, 0}, 0, 0.9), 6.68078, 1e-4));
  BOOST_TEST(near(count_limit({0, 1e4}, 0, 0.9), 16448.5, 1e-3));
  BOOST_TEST(near(count_limit({-10, 5}, 0.2, 0.9), 6.2353, 1e-3));
}

}  // namespace
}  // namespace recharm::testing
