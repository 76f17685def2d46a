#include "recharm/validation.h"

using namespace recharm::validation;

/// # The statistical errors of the amplitude fit
///
/// Fisher's information of Eq. (4) gives the errors that samples of the printed sizes and purities
/// allow. Both modes are fitted together, with the couplings, the two ratios of form factors, and
/// the mass and width of the K1 shared. The couplings are our one solution for the D+ fractions. The
/// efficiency is even, there is no resolution, and the background is flat in phase space.
///
/// All eight errors of Table 2 lie inside the band of a closure. The ratios are a snapshot.
///
/// {{figure d_to_k1_enu-errors}}
BOOST_AUTO_TEST_CASE(the_errors_close) {
  BOOST_TEST(closes("fit.r_a:stat", 0.9938, 0.9938));
  BOOST_TEST(closes("fit.r_v:stat", 0.9690, 0.9690));
  BOOST_TEST(closes("fit.d?_rho:stat", 0.8185, 0.8953));
  BOOST_TEST(closes("fit.d?_kstar:stat", 0.8095, 0.8804));
  BOOST_TEST(approximate("fit.mass:stat", 1.0995));
  BOOST_TEST(approximate("fit.width:stat", 0.8689));
}
