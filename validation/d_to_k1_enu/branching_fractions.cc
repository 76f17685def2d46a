#include "recharm/validation.h"

using namespace recharm::validation;

/// # The branching fractions of D → Kππe+ν
///
/// Each is the double-tag yield over the single tags and the mean efficiency,
/// \f[ \mathcal B = \frac{N_{DT}}{N_{ST}\,\bar\epsilon}, \f]
/// and for the \f$D^+\f$ also over \f$\mathcal B(\pi^0\to\gamma\gamma)\f$. The statistical error
/// is that of the yields, and the systematic one the total of the relative errors.
BOOST_AUTO_TEST_CASE(table_1_follows) {
  BOOST_TEST(reproduced_with_errors("d[p0].branching_fraction"));
}

/// Eq. (1) does not show the last factor. Without it the \f$D^+\f$ result is a unit low in its
/// last digit, which rounding does not allow.
BOOST_AUTO_TEST_CASE(equation_1_lacks_a_factor) {
  BOOST_TEST(holds("pi0_branching_fraction_omitted"));
}
