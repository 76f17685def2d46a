#include "recharm/validation.h"
#include "validation/k1_in_d_decays/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # Is the K1(1270) narrow enough?
///
/// The paper says that its width changes the branching fractions by less than 10 %, and not what
/// it tested. We use the line shape \f$\rho(s)\f$ of
/// \ref k1_in_d_decays-k1_1400_rates "Table 5", which gives the paper's own \f$K_1(1270)\f$ rate, and form
/// \f[ r = \frac{\int ds\,\rho(s)\,\Gamma_D(s)}{\Gamma_D(M^2)}. \f]
/// The shift is larger than claimed, but the paper may have tested something else, so the claim is
/// taken. The test integrates the ratio by the midpoint rule, without the library.
double ratio(double (*rate)(double), const Resonance& k1) { return wide(rate, k1) / rate(k1.mass); }

BOOST_AUTO_TEST_CASE(the_rates_fall_by_a_quarter) {
  BOOST_TEST(derived("finite_width.plus_kstar", ratio(plus, k1_1270_to_kstar)));
  BOOST_TEST(derived("finite_width.minus_kstar", ratio(minus, k1_1270_to_kstar)));
  BOOST_TEST(unconfirmed("finite_width_shift", (1 - ratio(plus, k1_1270_to_kstar)) / 0.10));
}

/// The rates through \f$\rho K\f$ fall ninefold, but that says little: the model's \f$\rho\f$ is
/// stable, with a threshold just below the pole. They are left out of the verdict.
BOOST_AUTO_TEST_CASE(those_through_rho_k_are_an_artefact) {
  BOOST_TEST(derived("finite_width.plus_rho", ratio(plus, k1_1270_to_rho)));
  BOOST_TEST(derived("finite_width.minus_rho", ratio(minus, k1_1270_to_rho)));
}

/// Most of either shift is common to both charges. The equality relation, on which the puzzle
/// rests, does hold to better than 10 %. So do the rates through \f$K^*\pi\f$ if the width is
/// constant, which may be the test that the paper made.
BOOST_AUTO_TEST_CASE(the_equality_relation_survives) {
  BOOST_TEST(derived("finite_width.double_ratio",
                     ratio(plus, k1_1270_to_kstar) / ratio(plus, k1_1270_to_rho) /
                         (ratio(minus, k1_1270_to_kstar) / ratio(minus, k1_1270_to_rho))));
  BOOST_TEST(holds("finite_width_not_small"));
}
