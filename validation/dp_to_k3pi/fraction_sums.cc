#include "recharm/validation.h"

using namespace recharm::validation;

/// # Sums of fit fractions
///
/// With \f$N = \int |\sum_n A_n|^2\f$, Table I has \f$f_n = \int |A_n|^2/N\f$ and Table III has
/// \f$f_{nm} = 2\,{\rm Re}\int A_n A_m^*/N\f$. The two \f$K^*\rho\f$ modes hold about half of \f$N\f$.
BOOST_AUTO_TEST_CASE(the_two_modes_are_half_of_the_decay) { BOOST_TEST(reproduced("vv_share")); }

/// Less than half of either mode is longitudinal, by the printed \f$F_L\f$.
BOOST_AUTO_TEST_CASE(both_modes_are_mostly_transverse) { BOOST_TEST(reproduced("transverse")); }

/// Over all 15 amplitudes, \f$\sum_n f_n + \sum_{n<m} f_{nm}\f$ is 1 by definition. The tables
/// give {{value fraction_sum}}. Each of the 120 terms is rounded, so
/// in the worst case rounding could close the gap.
/// Independent roundings would have to be five standard deviations off.
BOOST_AUTO_TEST_CASE(the_whole_does_not_add_up) {
  BOOST_TEST(derived("fraction_sum", 0.898 + 0.085));
  BOOST_TEST(holds("fractions_do_not_add_up"));
}
