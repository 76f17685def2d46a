#include "recharm/validation.h"

using namespace recharm::validation;

/// # The K1 puzzle
///
/// For a narrow \f$K_1\f$ the weak decay cancels in the ratio of two of its modes, and CP symmetry
/// of the strong decay makes that ratio the same for both charges:
/// \f[ \mathcal B_1/\mathcal B_2 = \mathcal B_3/\mathcal B_4. \f]
/// CLEO's two sides are a factor of ten and {{value puzzle.tension}} apart.
/// The four-body branching
/// fraction cancels in each, with its error. The correlations of CLEO's fit are not printed.
BOOST_AUTO_TEST_CASE(the_two_ratios_disagree) {
  BOOST_TEST(reproduced_with_errors("puzzle.*_ratio"));
  BOOST_TEST(reproduced("puzzle.factor"));
  BOOST_TEST(reproduced("puzzle.tension*"));
}

/// The conclusions give the first ratio as {{printed puzzle.plus_ratio_repeated}} in place of
/// {{printed puzzle.plus_ratio}}, from the rounded Eqs. (6) and (7).
BOOST_AUTO_TEST_CASE(one_ratio_has_two_values) {
  BOOST_TEST(reproduced_with_errors("puzzle.plus_ratio_repeated"));
  BOOST_TEST(holds("two_values_of_one_ratio"));
}

/// The relation predicts any one of the four from the others:
/// \f[ \mathcal B_1' = \mathcal B_2\mathcal B_3/\mathcal B_4, \qquad
/// \mathcal B_2' = \mathcal B_1\mathcal B_4/\mathcal B_3. \f]
/// \f$\mathcal B_1\f$ is about three standard deviations above its prediction, and \f$\mathcal B_2\f$
/// is well measured, which is why the paper suspects \f$\mathcal B_1\f$. Errors are propagated to
/// first order, which is rough for \f$\mathcal B_2'\f$, whose denominator is uncertain by half.
BOOST_AUTO_TEST_CASE(b1_is_the_suspect) {
  BOOST_TEST(reproduced_with_errors("b[12]_predicted"));
  BOOST_TEST(reproduced("puzzle.b[12]_*"));
  BOOST_TEST(reproduced("reanalysis.b1_orders"));
}
