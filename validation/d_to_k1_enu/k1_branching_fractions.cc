#include "recharm/validation.h"

using namespace recharm::validation;

/// # The branching fractions of D → K1(1270)e+ν
///
/// The model has no component but the \f$K_1(1270)\f$, so
/// \f[ \mathcal B(D\to \bar K_1 e^+\nu) =
///     \frac{\mathcal B(D\to \bar K\pi\pi e^+\nu)}{\mathcal B(\bar K_1\to \bar K\pi\pi)}. \f]
/// The whole error of the denominator is what the paper calls the error of the input.
BOOST_AUTO_TEST_CASE(the_values_and_two_errors_follow) {
  BOOST_TEST(reproduced("*.k1_branching_fraction"));
  BOOST_TEST(reproduced("*.k1_branching_fraction:syst"));
  BOOST_TEST(reproduced("*.k1_branching_fraction:input"));
}

/// The relative statistical error should be that of the double-tag yield: 56/1270 and 35/731. The
/// printed errors are larger, and are what the one-digit errors of Table 1 give.
BOOST_AUTO_TEST_CASE(the_statistical_errors_were_rounded_twice) {
  BOOST_TEST(differs("dp.k1_branching_fraction:stat", 0.1003 / 0.11));
  BOOST_TEST(differs("d0.k1_branching_fraction:stat", 0.04899 / 0.06));
  BOOST_TEST(holds("statistical_errors_from_rounded_table"));
}
