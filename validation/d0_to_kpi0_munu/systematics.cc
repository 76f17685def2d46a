#include "recharm/validation.h"

using namespace recharm::validation;

/// # The systematic error of the branching fraction
///
/// The paper lists thirteen relative errors, each to one digit, and treats them as independent:
/// \f[ \delta = \sqrt{\textstyle\sum_i \delta_i^2}. \f]
/// With so few digits in each term, the total can be checked only to about an eighth of itself.
BOOST_AUTO_TEST_CASE(the_total_is_the_quadrature_sum) {
  BOOST_TEST(reproduced("systematics.total"));
}
