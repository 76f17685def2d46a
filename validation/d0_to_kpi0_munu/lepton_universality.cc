#include "recharm/validation.h"

using namespace recharm::validation;

/// # Lepton universality
///
/// The ratio
/// \f[ R_{\mu/e} = \frac{\mathcal B(D^0\to K^{*-}\mu^+\nu)}{\mathcal B(D^0\to K^{*-}e^+\nu)} \f]
/// takes its denominator from a world average that the paper does not print. The error of that
/// average dominates, and is an outside input that could not be confirmed.
BOOST_AUTO_TEST_CASE(the_ratio_follows) {
  BOOST_TEST(reproduced_with_errors("muon_electron_ratio"));
}

/// The mass of the muon puts the predictions a little below 1. We read agreement as less than
/// three standard deviations from either end of their range.
BOOST_AUTO_TEST_CASE(it_agrees_with_the_predictions) {
  BOOST_TEST(reproduced("lepton_universality"));
}
