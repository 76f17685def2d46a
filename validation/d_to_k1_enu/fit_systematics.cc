#include "recharm/validation.h"

using namespace recharm::validation;

/// # The systematic errors of the fit
///
/// Table 5 gives the shift of each of eight fitted numbers under six variations. Each total is
/// \f$\sqrt{\sum_i \delta_i^2}\f$.
BOOST_AUTO_TEST_CASE(the_totals_are_quadrature_sums) {
  BOOST_TEST(reproduced("fit_systematics.total.*"));
}

/// Table 2 repeats the totals, some with a digit fewer. The two limits have no error.
BOOST_AUTO_TEST_CASE(table_2_has_those_totals) {
  BOOST_TEST(reproduced("fit.*:syst", {"fit.*_k1_1400"}));
}
