#include "recharm/validation.h"

using namespace recharm::validation;

/// # The errors of the angular fit
///
/// The bins of both modes are filled with the counts that Eq. (6) expects for the printed
/// \f$F_L\f$ and \f$\mathcal A'_{ud}\f$. The paper does not say how many events lie in the mass window,
/// so the model gives that share. The efficiency is even and the background is flat. The covariance
/// of the fit then follows from Poisson's variances.
///
/// Both errors lie inside the band of a closure. The ratios are a snapshot.
BOOST_AUTO_TEST_CASE(both_errors_close) {
  BOOST_TEST(approximate("up_down_asymmetry:total", 0.7642));
  BOOST_TEST(approximate("longitudinal_fraction:stat", 0.9540));
}
