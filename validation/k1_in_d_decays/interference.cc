#include "recharm/validation.h"

using namespace recharm::validation;

/// # How far the two K1 can interfere
///
/// If the two cascades had the same shape and phase, their rates would add as
/// \f[ \left(\sqrt{\mathcal B_{1270}} + \sqrt{\mathcal B_{1400}}\right)^2 =
///     \mathcal B_{1270} + \mathcal B_{1400} + 2\sqrt{\mathcal B_{1270}\mathcal B_{1400}}, \f]
/// which bounds the total and the interference from above. The paper displays the sum with
/// \f$\mathcal B_{1400}\f$ rounded to two digits, but prints three. With our unrounded integral
/// all four numbers follow, which tests that integral ten times more closely than Table 5 can.
BOOST_AUTO_TEST_CASE(both_bounds_follow) { BOOST_TEST(reproduced_with_errors("interference.*")); }
