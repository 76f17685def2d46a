#include "recharm/validation.h"

using namespace recharm::validation;

/// # CLEO's four branching fractions
///
/// \f$D^0\to K^+K^-\pi^+\pi^-\f$ goes through the \f$K_1(1270)\f$ in four ways: with either charge,
/// and through \f$K^*\pi\f$ or \f$\rho K\f$. Eqs. (6) to (9) are the fractions of Table 1 times the
/// four-body branching fraction,
/// \f[ \mathcal B_i = f_i\,\mathcal B(D^0\to K^+K^-\pi^+\pi^-), \f]
/// with all errors in quadrature.
BOOST_AUTO_TEST_CASE(all_four_follow) { BOOST_TEST(reproduced_with_errors("b[1-4]")); }

/// The introduction ends the third of them in \f$\bar K^{*0}\to\bar K^0\pi^+\f$, which has a charge.
BOOST_AUTO_TEST_CASE(one_cascade_is_miswritten) { BOOST_TEST(holds("kstar_decay_charge")); }
