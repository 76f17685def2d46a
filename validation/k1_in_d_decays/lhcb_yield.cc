#include "recharm/validation.h"

using namespace recharm::validation;

/// # The yield to be expected at LHCb
///
/// If kaons and pions are found equally well, the yield scales with the branching fraction:
/// \f[ N(K^+K^-\pi^+\pi^-) = N(K^-\pi^+\pi^+\pi^-)\,
///     \frac{\mathcal B(K^+K^-\pi^+\pi^-)}{\mathcal B(K^-\pi^+\pi^+\pi^-)}. \f]
BOOST_AUTO_TEST_CASE(it_follows_to_its_one_digit) {
  BOOST_TEST(reproduced("yields.lhcb_expected"));
}
