#include "recharm/validation.h"

using namespace recharm::validation;

/// # The shifts from the barrier radii
///
/// One column of Table II comes from moving the radii by a printed step. The radii themselves are
/// not printed. We fit the sample of the expected errors again, with no fluctuation, and with the
/// radius of all resonances moved up and down. The paper also moves that of the D+, which has no
/// barrier in the model that gives Table III.
///
/// Every shift, printed or simulated, is under a third of a statistical error. That is all that this
/// check shows: a real sample scatters each by about as much as its size, and a printed shift is
/// allowed three times that, and then the band of a closure. The ratios are a snapshot.
BOOST_AUTO_TEST_CASE(most_shifts_are_within_their_scatter) {
  BOOST_TEST(closes("fit_systematics.*.radii", 0.01613, 4.939,
                    {"fit_systematics.III.fraction.radii", "fit_systematics.XI.phase.radii"}));
}

BOOST_AUTO_TEST_CASE(two_are_printed_smaller) {
  BOOST_TEST(differs("fit_systematics.III.fraction.radii", 11.531));
  BOOST_TEST(differs("fit_systematics.XI.phase.radii", 8.990));
  BOOST_TEST(holds("radii_move_two_results_more"));
}
