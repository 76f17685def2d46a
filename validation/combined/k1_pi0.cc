#include "recharm/validation.h"

using namespace recharm::validation;

/// # Factorisation against D+ → K1π0
///
/// Two components of {{cite besiii_k3pi}} are \f$D^+\to K_1^+\pi^0\f$, for both \f$K_1\f$. Dividing out the
/// decays of the \f$K_1\f$ gives their branching fractions. For the \f$K_1(1270)\f$ that needs
/// \f$\mathcal B(K\rho)\f$, for which the semileptonic η and ACCMOR give different values. The expected
/// values are these divisions.
BOOST_AUTO_TEST_CASE(the_measured_rates) {
  BOOST_TEST(derived("k1_pi0.k1_1270.measured", 0.35e-4 * 3 * (1 + 0.75 * 19.5 / 71.8) / 0.89));
  BOOST_TEST(derived("k1_pi0.k1_1270.measured_accmor", 0.35e-4 * 3 / 0.42));
  BOOST_TEST(derived("k1_pi0.k1_1400.measured", 0.37e-4 * 9 / 4 / 0.94));
}

/// ## The prediction
///
/// {{cite guo_wang_yu}} does not treat this decay. We carry its Eq. (23) over, as one tree amplitude
/// in which the weak current makes the \f$K_1^+\f$:
/// \f[ \Gamma = \frac{p^3}{8\pi}\left[G_F V_{cd} V_{us}\,a_1 f_{K_1} F_1^{D\pi}(m_{K_1}^2)\right]^2. \f]
/// Annihilation is left out, and the form factor, from {{cite cheng_chua_hwang}}, could not be confirmed.
/// The values are snapshots. An independent calculation agrees to its three digits.
BOOST_AUTO_TEST_CASE(the_predicted_rates) {
  BOOST_TEST(derived("k1_pi0.k1_1270.narrow", 1.38884e-4));
  BOOST_TEST(derived("k1_pi0.k1_1270.wide", 1.16633e-4));
  BOOST_TEST(derived("k1_pi0.k1_1400.narrow", 0.6719e-4));
  BOOST_TEST(derived("k1_pi0.k1_1400.wide", 0.4698e-4));
  BOOST_TEST(agrees_with_independent("k1_pi0.k1_1270.narrow", 1.39e-4, 0.005e-4));
  BOOST_TEST(agrees_with_independent("k1_pi0.k1_1270.wide", 1.17e-4, 0.005e-4));
  BOOST_TEST(agrees_with_independent("k1_pi0.k1_1400.narrow", 0.67e-4, 0.005e-4));
  BOOST_TEST(agrees_with_independent("k1_pi0.k1_1400.wide", 0.47e-4, 0.005e-4));
}

/// With the widths, prediction and measurement are {{value k1_pi0.k1_1270.tension}} apart for the
/// \f$K_1(1270)\f$ and {{value k1_pi0.k1_1400.tension}} for the \f$K_1(1400)\f$. The errors are large, so this
/// is no more than consistency. The values are snapshots.
BOOST_AUTO_TEST_CASE(they_agree_within_their_errors) {
  BOOST_TEST(derived("k1_pi0.k1_1270.tension", 0.51223));
  BOOST_TEST(derived("k1_pi0.k1_1400.tension", 1.0478));
}
