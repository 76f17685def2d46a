#include "recharm/validation.h"

using namespace recharm::validation;

/// # The shifts from the barrier radius
///
/// One column of Table 5 comes from moving a constant of the model to printed values. We fit the
/// two samples of the expected errors again, with no fluctuation and with each radius. A printed
/// shift is allowed three times the scatter that a real sample would add, and then the band of a
/// closure.
///
/// The shifts of the mass and the width, which matter for their totals, come out close. The other shifts are small
/// and are checked only loosely. The ratios are a snapshot.
BOOST_AUTO_TEST_CASE(six_shifts_close) {
  BOOST_TEST(approximate("fit_systematics.radius.mass", 1.0292));
  BOOST_TEST(approximate("fit_systematics.radius.width", 0.7423));
  BOOST_TEST(closes("fit_systematics.radius.r_?", 0.4451, 2.454));
  BOOST_TEST(closes("fit_systematics.radius.d?_rho", 0.1847, 1.1937));
}

/// The K* pi fractions move four times as far as printed. That depends on the share of the D wave,
/// which the paper does not publish.
BOOST_AUTO_TEST_CASE(two_depend_on_the_couplings) {
  BOOST_TEST(differs("fit_systematics.radius.dp_kstar", 4.0280));
  BOOST_TEST(differs("fit_systematics.radius.d0_kstar", 4.2463));
  BOOST_TEST(holds("radius_moves_kstar_fractions_more"));
}
