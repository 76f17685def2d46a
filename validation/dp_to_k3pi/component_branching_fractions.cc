#include "recharm/validation.h"

using namespace recharm::validation;

/// # The branching fractions of Table I
///
/// Each of the 17 rows is its fit fraction times the total,
/// \f[ \mathcal B_n = f_n\,\mathcal B(D^+\to K^+\pi^+\pi^-\pi^0), \f]
/// with the statistical and the systematic errors of the two factors each added in quadrature.
BOOST_AUTO_TEST_CASE(all_51_numbers_follow) {
  BOOST_TEST(reproduced_with_errors("amplitudes.*.branching_fraction"));
}
