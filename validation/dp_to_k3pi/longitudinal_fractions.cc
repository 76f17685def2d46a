#include "recharm/validation.h"
#include "validation/dp_to_k3pi/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # The longitudinal polarisations
///
/// The fit fractions and the phases of the three waves fix the couplings of a mode. With
/// \f$H_0\f$ from Eqs. (7) and (8), Eq. (9) is
/// \f[ F_L = \frac{\int |H_0|^2\,d\Phi}{\int |H_+ + H_0 + H_-|^2\,d\Phi}. \f]
/// No sign of a row enters. Of the choices that were made by looking at the paper's results, only
/// the missing barrier at the first vertex does.
BOOST_AUTO_TEST_CASE(both_follow_from_table_i) {
  BOOST_TEST(reproduced("kstar?_rho.longitudinal_fraction"));
}

/// The test integrates the angles in closed form and the two masses by the midpoint rule, without the
/// library. The formulas are in `validation/dp_to_k3pi/by_hand.h`.
BOOST_AUTO_TEST_CASE(a_quadrature_gives_the_same) {
  BOOST_TEST(agrees_with_independent("kstar0_rho.longitudinal_fraction",
                                     kstar0_rho.longitudinal_fraction()));
  BOOST_TEST(agrees_with_independent("kstarp_rho.longitudinal_fraction",
                                     kstarp_rho.longitudinal_fraction()));
}
