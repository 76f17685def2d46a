#include "recharm/validation.h"

using namespace recharm::validation;

/// # The comparison with theory
///
/// The range of predicted rates in the introduction is that of Table 4, errors included.
BOOST_AUTO_TEST_CASE(the_range_is_that_of_table_4) { BOOST_TEST(reproduced("predicted.*_rate")); }

/// The tension between a measurement and a prediction is \f$\sqrt{\chi^2}\f$ of a fit of one value
/// to both. For symmetric errors that is
/// \f[ \frac{|x_1 - x_2|}{\sqrt{\sigma_1^2 + \sigma_2^2}}. \f]
/// Two calculations are supported, and two are excluded by more than five standard deviations.
/// Table 4 gives those two no error, so the exclusion takes them as exact.
BOOST_AUTO_TEST_CASE(two_rates_are_excluded) { BOOST_TEST(reproduced("rate_against.*")); }

/// The form-factor ratios are compared one at a time, since their correlation is not printed. Only
/// heavy-meson chiral theory is beyond three standard deviations, and only in \f$r_2\f$.
BOOST_AUTO_TEST_CASE(one_set_of_form_factors_is_disfavoured) {
  BOOST_TEST(reproduced("form_factors_against.*"));
}
