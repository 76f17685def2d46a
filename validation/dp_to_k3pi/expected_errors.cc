#include "recharm/validation.h"

using namespace recharm::validation;

/// # The statistical errors of the fit
///
/// Fisher's information of Eq. (3) gives the errors that a sample of the printed size and purity
/// allows, with the 28 free couplings of Table I. The three vetoes on masses are applied. The
/// efficiency is otherwise even, there is no resolution, and the background is flat in phase space.
///
/// All 33 errors lie inside the band of a closure, and nearly all a little below the printed ones,
/// as they should for an ideal detector. The phase of the narrow omega, where resolution matters
/// most, is the lowest. The ratios are a snapshot.
///
/// {{figure dp_to_k3pi-errors}}
BOOST_AUTO_TEST_CASE(the_errors_close) {
  BOOST_TEST(closes("amplitudes.*.phase:stat", 0.7096, 1.0199, {"amplitudes.I.phase"}));
  BOOST_TEST(closes("amplitudes.*.fraction:stat", 0.7909, 0.9718));
  BOOST_TEST(closes("*_rho.longitudinal_fraction:stat", 0.8199, 0.8462));
}

/// The errors of the four main results are snapshots, to two digits.
BOOST_AUTO_TEST_CASE(the_main_errors_keep_their_size) {
  BOOST_TEST(matches_snapshot("amplitudes.kstar0_rho.fraction:stat", 0.020, 0.001));
  BOOST_TEST(matches_snapshot("amplitudes.kstarp_rho.fraction:stat", 0.014, 0.001));
  BOOST_TEST(matches_snapshot("kstar0_rho.longitudinal_fraction:stat", 0.020, 0.001));
  BOOST_TEST(matches_snapshot("kstarp_rho.longitudinal_fraction:stat", 0.041, 0.001));
}
