#include "recharm/validation.h"

using namespace recharm::validation;

/// # What the angular fit says
///
/// The up-down asymmetries of this decay and of \f$B\to K_1\gamma\f$ share their hadronic part, so
/// their ratio is the polarisation of the photon in \f$b\to s\gamma\f$:
/// \f[ \lambda_\gamma = \frac43\,\frac{\mathcal A_{ud}}{\mathcal A'_{ud}}. \f]
/// The Standard Model's \f$\lambda_\gamma = 1\f$ turns the measured \f$\mathcal A_{ud}\f$ into an
/// expectation for \f$\mathcal A'_{ud}\f$. The measurement agrees with it, and as well with zero.
BOOST_AUTO_TEST_CASE(the_asymmetry_is_as_expected) {
  BOOST_TEST(reproduced_with_errors("standard_model_asymmetry"));
  BOOST_TEST(reproduced("asymmetry_agrees"));
}

/// The longitudinal fraction equals the earlier one. The ratio of their statistical errors is
/// {{value precision_gain}}, but the one printed digit of the new error leaves room for "four times".
BOOST_AUTO_TEST_CASE(the_longitudinal_fraction_is_as_before) {
  BOOST_TEST(reproduced("longitudinal_fraction_agrees"));
  BOOST_TEST(reproduced("precision_gain"));
}
