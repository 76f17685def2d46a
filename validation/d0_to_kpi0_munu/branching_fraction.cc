#include "recharm/validation.h"

using namespace recharm::validation;

/// # The branching fraction of D0 → K−π0μ+ν
///
/// In the double-tag method the number of D pairs cancels, and so does most of the tag efficiency:
/// \f[ \mathcal B = \frac{N_{DT}}{N_{ST}\,\bar\epsilon\;\mathcal B(\pi^0\to\gamma\gamma)}. \f]
/// The statistical error is that of the two yields. The systematic one is the branching fraction
/// times the total of the relative errors.
BOOST_AUTO_TEST_CASE(the_value_and_both_errors_follow) {
  BOOST_TEST(reproduced_with_errors("branching_fraction"));
}

/// ## Eq. (1) lacks a factor
///
/// The paper's equation has no \f$\mathcal B(\pi^0\to\gamma\gamma)\f$, and gives
/// {{evidence pi0_branching_fraction_omitted:1}} where {{printed branching_fraction}} is printed.
/// That is well inside the experimental error, which is no tolerance: both
/// numbers come from the same events, so only rounding can lie between them, and rounding reaches
/// a tenth as far. The paper does list an error on that branching fraction, so it was presumably
/// applied.
BOOST_AUTO_TEST_CASE(equation_1_as_printed_does_not) {
  BOOST_TEST(holds("pi0_branching_fraction_omitted"));
}
