#include "recharm/validation.h"
#include "validation/dp_to_k3pi/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # The fit fractions of the two K* rho modes
///
/// The fraction of a mode is those of its three waves, as Table I prints them, plus the
/// interference that the model predicts for them:
/// \f[ f = \sum_n f_n + \sum_{n<m} f_{nm}. \f]
/// Only the S and the D wave interfere.
BOOST_AUTO_TEST_CASE(the_waves_add_up_to_each_mode) {
  BOOST_TEST(reproduced("amplitudes.kstar?_rho.fraction"));
}

/// The test integrates the angles in closed form and the two masses by the midpoint rule, without the
/// library. The formulas are in `validation/dp_to_k3pi/by_hand.h`.
/// The last argument is three times our integration error.
BOOST_AUTO_TEST_CASE(a_quadrature_gives_the_same) {
  BOOST_TEST(
      agrees_with_independent("amplitudes.kstar0_rho.fraction", kstar0_rho.fraction(), 1.7e-4));
  BOOST_TEST(
      agrees_with_independent("amplitudes.kstarp_rho.fraction", kstarp_rho.fraction(), 1e-4));
}
