#include "recharm/validation.h"

using namespace recharm::validation;

/// # Orders of magnitude in Table 5
///
/// We read "n orders of magnitude" as a ratio whose \f$\log_{10}\f$ rounds to n, and use the
/// recomputed rates. \f$\rho K\f$ is rarer than \f$K^*\pi\f$ by its branching fraction and by its
/// higher threshold.
BOOST_AUTO_TEST_CASE(rho_k_is_two_orders_down) { BOOST_TEST(reproduced("hierarchy.*_modes")); }

/// The \f$K_1^-\f$ is suppressed by the cancellation in \f$V_0^A\cos\theta - V_0^B\sin\theta\f$. At
/// 60° the logarithm of the ratio is only {{value hierarchy.charges_least}}, which just rounds to two.
/// With the printed last column it would not.
BOOST_AUTO_TEST_CASE(the_negative_k1_is_two_or_three_down) {
  BOOST_TEST(reproduced("hierarchy.charges_*"));
}

/// The largest rate is comparable with the \f$K_1(1270)\f$ rate, from the equality relation or from
/// factorisation, and an order below what a later analysis of CLEO's events found.
BOOST_AUTO_TEST_CASE(the_k1_1400_cannot_be_neglected) {
  BOOST_TEST(reproduced("hierarchy.against_*"));
  BOOST_TEST(reproduced("reanalysis.k1_1400_*"));
}
