#include "recharm/validation.h"

using namespace recharm::validation;

/// # The size of double Cabibbo suppression
///
/// A doubly suppressed decay is expected at
/// \f[ \tan^4\theta_C = \frac{\lambda^4}{(1 - \lambda^2)^2} \f]
/// of its favoured partner. The paper does not give its \f$\lambda\f$. The latest global fit leaves
/// the ratio a unit lower in the last digit, and an earlier one gives it. The ratio below is the
/// formula at \f$\lambda\f$ = {{printed cabibbo_sine.pdg2024}}.
BOOST_AUTO_TEST_CASE(it_depends_on_the_edition) {
  BOOST_TEST(approximate("cabibbo_ratio", 0.2844 / 0.29));
}
