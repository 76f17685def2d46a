#include "recharm/validation.h"
#include "validation/k1_in_d_decays/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # D0 → K−K1(1270)+ in factorisation
///
/// The formulas are those of \ref k1_in_d_decays-k1_1400_rates "Table 5", with the mass, width and
/// \f$K^*\pi\f$ branching fraction of the lighter resonance. The test integrates them by the
/// midpoint rule, without the library.
BOOST_AUTO_TEST_CASE(the_integral_is_right) {
  BOOST_TEST(agrees_with_independent("k1_1270_rate",
                                     0.16 * 4 / 9 * square(0.1695) * wide(plus, k1_1270_to_kstar)));
}

/// The rate goes as \f$f_{K_1}^2\f$, and the paper never gives that constant for the
/// \f$K_1(1270)\f$. Ours is an outside input that could not be confirmed. It was not fitted, and
/// gives the error as closely as the value. The ratio of the errors is a snapshot.
BOOST_AUTO_TEST_CASE(it_needs_an_unprinted_constant) {
  BOOST_TEST(approximate("k1_1270_rate", 2.2057 / 2.19));
  BOOST_TEST(approximate("k1_1270_rate:total", 0.8890 / 0.88));
  BOOST_TEST(holds("decay_constant_not_given"));
}
