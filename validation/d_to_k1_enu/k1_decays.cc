#include "recharm/validation.h"

using namespace recharm::validation;

/// # How the K1(1270) decays
///
/// The final state \f$K^-\pi^+\pi^-\f$ holds 1/3 of \f$K_1^-\to\rho K\f$ and 4/9 of
/// \f$K_1^-\to K^*\pi\f$, by Clebsch-Gordan coefficients. The fit fractions of the \f$D^0\f$ then give
/// \f[ \alpha = \frac{\mathcal B(K^*\pi)}{\mathcal B(\rho K)} = \frac34\,\frac{f_{K^*\pi}}{f_{\rho K}}. \f]
BOOST_AUTO_TEST_CASE(alpha_follows_from_the_fractions) {
  BOOST_TEST(reproduced_with_errors("alpha"));
}

/// \f$K^-\pi^+\pi^0\f$ holds 2/3 of \f$\rho K\f$, and again 4/9 of \f$K^*\pi\f$, now through both
/// charges of the \f$K^*\f$. With \f$\mathcal B_3 = 1 - \mathcal B(K\omega)\f$,
/// \f[ \mathcal B(\bar K_1^0\to K^-\pi^+\pi^0) = \mathcal B_3\,\frac{6 + 4\alpha}{9(1+\alpha)}, \qquad
///     \mathcal B(K_1^-\to K^-\pi^+\pi^-) = \mathcal B_3\,\frac{3 + 4\alpha}{9(1+\alpha)}. \f]
BOOST_AUTO_TEST_CASE(both_shares_follow) { BOOST_TEST(reproduced_with_errors("*.k1_share")); }

/// The paper attaches each formula to the other channel. Its numbers are the right ones.
BOOST_AUTO_TEST_CASE(the_printed_formulas_are_exchanged) {
  BOOST_TEST(holds("isospin_formulas_exchanged"));
}
