#include "recharm/validation.h"

using namespace recharm::validation;

/// # The systematic errors of the branching fractions
///
/// Tracking and identification are given for one charged particle. One control sample serves all
/// \f$n\f$ of them, so those errors add linearly before they enter the sum:
/// \f[ \delta^2 = (n\,\delta_{\rm track})^2 + (n\,\delta_{\rm id})^2 + \textstyle\sum_i \delta_i^2, \f]
/// with three tracks and a \f$\pi^0\f$ for the \f$D^+\f$, and four tracks for the \f$D^0\f$. The
/// total of the \f$D^+\f$ comes out a unit low in its last digit, which the rounding of its terms
/// allows.
BOOST_AUTO_TEST_CASE(both_totals_follow) { BOOST_TEST(reproduced("systematics.*.total")); }
