#include "lib/amplitudes/kinematics/two_body.h"

#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

// Closed form: momentum 12 gives the masses 5 and 9 the energies 13 and 15.
BOOST_AUTO_TEST_CASE(the_daughters_energies_add_up_to_the_mass) {
  BOOST_TEST(near(two_body_momentum(28, 5, 9), 12));
  BOOST_TEST(near(two_body_momentum(2, 0, 0), 1));
}

BOOST_AUTO_TEST_CASE(there_is_no_momentum_below_either_threshold) {
  BOOST_TEST(two_body_momentum(14, 5, 9) == 0);
  BOOST_TEST(two_body_momentum(3, 5, 9) == 0);
}

}  // namespace
}  // namespace recharm::testing
