#include "recharm/validation.h"

using namespace recharm::validation;

/// # Tag yields and efficiencies
///
/// Table 3 lists three tag modes of the \f$D^0\f$ and six of the \f$D^+\f$. Their yields add up to
/// the totals of the table, and to those of the text, which have one digit more.
BOOST_AUTO_TEST_CASE(the_yields_add_up) {
  BOOST_TEST(reproduced_with_errors("*_tags.sum.yield"));
  BOOST_TEST(reproduced_with_errors("d[p0].st_yield"));
}

/// The signal efficiency beside a tag is \f$\epsilon_i = \epsilon_{DT,i}/\epsilon_{ST,i}\f$.
BOOST_AUTO_TEST_CASE(eight_rows_are_consistent) {
  BOOST_TEST(reproduced_with_errors("*_tags.*.signal_efficiency", {"dp_tags.ks3pi.*"}));
}

/// In the row \f$K_S\pi^-\pi^-\pi^+\f$, the ratio is {{value dp_tags.ks3pi.signal_efficiency}}, and
/// {{printed dp_tags.ks3pi.signal_efficiency}} is printed.
BOOST_AUTO_TEST_CASE(one_row_is_not) {
  BOOST_TEST(differs("dp_tags.ks3pi.signal_efficiency", 8.457 / 8.36));
  BOOST_TEST(reproduced("dp_tags.ks3pi.signal_efficiency:total"));
  BOOST_TEST(holds("ks3pi_efficiency"));
}

/// The mean efficiency weights the printed last column by the yields:
/// \f[ \bar\epsilon = \frac{\sum_i N_i\,\epsilon_i}{\sum_i N_i}. \f]
BOOST_AUTO_TEST_CASE(the_means_follow) { BOOST_TEST(reproduced_with_errors("d[p0].efficiency")); }
