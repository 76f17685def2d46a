#include "recharm/validation.h"

using namespace recharm::validation;

/// # The statistical errors of the fit
///
/// The events are not public, so the values of Table 2 cannot be checked. Their errors can. With the
/// density \f$p\f$ of Eq. (3) and \f$N\f$ events, the covariance tends to the inverse of
/// \f[ I_{ab} = N \int p\;\partial_a \ln p\;\partial_b \ln p\;d\Phi. \f]
/// We take the printed size, purity and parameters, an even efficiency, no resolution, and a
/// background that is flat in phase space. Five errors then lie inside the band of a closure. The
/// ratios are a snapshot.
///
/// {{figure d0_to_kpi0_munu-errors}}
BOOST_AUTO_TEST_CASE(five_errors_close) {
  BOOST_TEST(closes("fit.*:stat", 0.990, 1.372, {"fit.r_s", "fit.f_*"}));
}

/// ## The S wave
///
/// The errors of \f$r_S\f$ and \f$f_S\f$ do not, even with no background. By itself that shows no
/// slip, since the real detector is not ideal. But were each of the \f$n\f$ signal events labelled as S
/// wave or P wave, counting would give \f$\sqrt{f_S(1 - f_S)/n}\f$, and even that exceeds the printed
/// error of \f$f_S\f$. The ratios are a snapshot.
BOOST_AUTO_TEST_CASE(one_is_smaller_than_counting_allows) {
  BOOST_TEST(unconfirmed("fit.r_s:stat", 1.6840));
  BOOST_TEST(differs("fit.f_s:stat", 2.2591));
  BOOST_TEST(holds("s_wave_errors_too_small"));
}

/// The errors themselves are snapshots, to two or three digits.
BOOST_AUTO_TEST_CASE(each_error_keeps_its_size) {
  BOOST_TEST(matches_snapshot("fit.r_v:stat", 0.089, 0.001));
  BOOST_TEST(matches_snapshot("fit.r_2:stat", 0.069, 0.001));
  BOOST_TEST(matches_snapshot("fit.mass:stat", 0.64e-3, 0.01e-3));
  BOOST_TEST(matches_snapshot("fit.width:stat", 1.52e-3, 0.01e-3));
  BOOST_TEST(matches_snapshot("fit.r_s:stat", 0.57, 0.01));
  BOOST_TEST(matches_snapshot("fit.a_s:stat", 0.30, 0.01));
  BOOST_TEST(matches_snapshot("fit.f_s:stat", 0.79e-2, 0.01e-2));
}
