#include "recharm/validation.h"

using namespace recharm::validation;

/// # The K* and S-wave branching fractions
///
/// The fit has two components, which do not interfere once the angles are integrated over. So
/// \f$f_{K^*} = 1 - f_S\f$, and the two share their errors.
BOOST_AUTO_TEST_CASE(the_fractions_add_up) {
  BOOST_TEST(reproduced("fit.f_kstar"));
  BOOST_TEST(reproduced("fit.f_kstar:stat"));
}

/// By isospin, a third of the \f$K^{*-}\f$ decay into \f$K^-\pi^0\f$. The paper corrects the
/// \f$K^*\f$ for that, and leaves the S wave as it is seen:
/// \f[ \mathcal B_{K^*} = 3 f_{K^*}\,\mathcal B, \qquad \mathcal B_S = f_S\,\mathcal B. \f]
BOOST_AUTO_TEST_CASE(both_branching_fractions_follow) {
  BOOST_TEST(reproduced_with_errors("kstar_branching_fraction"));
  BOOST_TEST(reproduced_with_errors("s_wave_branching_fraction"));
}

/// The gain in precision is the total error of the earlier world average over that of this result.
/// The earlier error is an outside input that could not be confirmed.
BOOST_AUTO_TEST_CASE(the_precision_is_five_times_better) {
  BOOST_TEST(reproduced("precision_gain"));
}
