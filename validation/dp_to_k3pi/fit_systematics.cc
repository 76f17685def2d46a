#include "recharm/validation.h"

using namespace recharm::validation;

/// # The systematic errors of the amplitude fit
///
/// Table II gives six sources for each of 33 fitted numbers, in units of the statistical error.
/// Each total is \f$t = \sqrt{\sum_i \delta_i^2}\f$.
BOOST_AUTO_TEST_CASE(the_totals_are_quadrature_sums) {
  BOOST_TEST(reproduced("fit_systematics.*.total"));
}

/// The systematic errors of Table I and of the two longitudinal fractions are then
/// \f$\sigma_{\rm syst} = t\,\sigma_{\rm stat}\f$. The first phase is the reference, and has none.
BOOST_AUTO_TEST_CASE(they_give_the_printed_errors) {
  BOOST_TEST(reproduced("amplitudes.*.phase:syst", {"amplitudes.I.phase"}));
  BOOST_TEST(reproduced("amplitudes.*.fraction:syst"));
  BOOST_TEST(reproduced("*.longitudinal_fraction:syst"));
}
