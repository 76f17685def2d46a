#include "recharm/validation.h"

using namespace recharm::validation;

/// # The branching fraction without K+ω
///
/// Earlier measurements vetoed the \f$\omega\f$, so the paper also gives its result without that
/// mode, but not how. The plain reading,
/// \f[ \mathcal B' = \mathcal B\,(1 - f_\omega), \f]
/// is 1 % above the printed value. Removing the interference of the \f$\omega\f$ as well falls
/// below it.
BOOST_AUTO_TEST_CASE(no_subtraction_gives_it) {
  BOOST_TEST(differs("without_omega", 1.062 * (1 - 0.040) / 1.010));
  BOOST_TEST(holds("without_omega_does_not_follow"));
}

/// Taken as printed, it has the stated tension with the \f$\chi^2\f$ average of the two earlier
/// results.
BOOST_AUTO_TEST_CASE(it_agrees_with_the_earlier_results) {
  BOOST_TEST(reproduced("without_omega_agrees"));
}
