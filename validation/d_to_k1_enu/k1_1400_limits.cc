#include "recharm/validation.h"

using namespace recharm::validation;

/// # The limits on D → K1(1400)e+ν
///
/// The limits on the fit fractions need the events. The paper does not say how they become limits
/// on branching fractions. We take the \f$K_1(1400)\f$ to be seen through \f$K^*\pi\f$ alone, of
/// which each final state holds 4/9:
/// \f[ \mathcal B < \frac{f\;\mathcal B(D\to \bar K\pi\pi e^+\nu)}{\frac49\,\mathcal B(K_1(1400)\to K^*\pi)}. \f]
/// Each \f$f\f$ has one digit, so this checks the limits only to about a seventh of themselves.
BOOST_AUTO_TEST_CASE(both_limits_follow) { BOOST_TEST(reproduced("*.k1_1400_limit")); }
