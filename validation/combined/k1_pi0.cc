#include <cmath>

#include "recharm/validation.h"
#include "validation/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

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
/// The test writes this out without the library, and folds the width in by the midpoint rule.
BOOST_AUTO_TEST_CASE(the_predicted_rates) {
  const double dp = 1.86959;
  const double pi0 = 0.134977;
  const auto rate = [&](double m) {
    const double coupling = 1.1663787e-5 * 0.22492 * 0.22506 * 1.08;
    const double f1 = form_factor(0.67, 1.19, 0.36, square(m / dp));
    const double dp_width = 6.582119514e-25 / 1040e-15;
    return square(coupling * f1) * std::pow(momentum(dp, m, pi0), 3) / (8 * pi * dp_width);
  };
  const Resonance light{1.272, 0.090, 0.89555, 0.13957061, 1.5};
  const Resonance heavy{1.403, 0.174, 0.89555, 0.13957061, 1.5};
  BOOST_TEST(derived("k1_pi0.k1_1270.narrow", square(0.1695) * rate(light.mass)));
  BOOST_TEST(derived("k1_pi0.k1_1270.wide", square(0.1695) * light.folded(rate, dp - pi0)));
  BOOST_TEST(derived("k1_pi0.k1_1400.narrow", square(0.1392) * rate(heavy.mass)));
  BOOST_TEST(derived("k1_pi0.k1_1400.wide", square(0.1392) * heavy.folded(rate, dp - pi0)));
}

/// With the widths, prediction and measurement are {{value k1_pi0.k1_1270.tension}} apart for the
/// \f$K_1(1270)\f$ and {{value k1_pi0.k1_1400.tension}} for the \f$K_1(1400)\f$. The errors are large, so this
/// is no more than consistency. The values are snapshots.
BOOST_AUTO_TEST_CASE(they_agree_within_their_errors) {
  BOOST_TEST(derived("k1_pi0.k1_1270.tension", 0.51223));
  BOOST_TEST(derived("k1_pi0.k1_1400.tension", 1.0478));
}
