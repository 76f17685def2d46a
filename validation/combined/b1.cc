#include <cmath>

#include "recharm/validation.h"
#include "validation/combined/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # What the semileptonic η predicts for B1
///
/// The puzzle of {{cite guo_wang_yu}} is CLEO's \f$\mathcal B_1\f$, the rate of
/// \f$D^0\to K^-K_1(1270)^+\f$ through \f$K^{*0}\pi^+\f$. For a narrow \f$K_1\f$ it follows from the rate
/// \f$\mathcal B_2\f$ through \f$\rho^0K^+\f$:
/// \f[ \mathcal B_1 = \frac43\,\eta\,\mathcal B_2. \f]
/// The semileptonic η gives {{measured b1.from_semileptonic}}. The average gives
/// {{measured b1.from_average}}, or {{measured b1.from_average_as_printed}} with LHCb's value as it is
/// printed; it leaves out \f$\eta_1\f$, which holds \f$\mathcal B_1\f$ itself. The
/// expected values are this formula.
BOOST_AUTO_TEST_CASE(it_is_small) {
  BOOST_TEST(derived("b1.from_semileptonic", 19.5 / 71.8 * 1.14e-4));
  BOOST_TEST(derived("b1.from_average", 4.0 / 3 * mean_with({lhcb, belle_fixed}) * 1.14e-4));
  BOOST_TEST(derived("b1.from_average_as_printed",
                     4.0 / 3 * mean_with({lhcb_as_printed, belle_fixed}) * 1.14e-4));
}

/// CLEO measured {{printed k1_in_d_decays/b1}}, which is {{value b1.against_cleo}} higher. The paper's
/// factorisation gave {{printed k1_in_d_decays/k1_1270_rate}}, within {{value b1.against_factorisation}}. So
/// the later data support that paper's case, if \f$\mathcal B_2\f$ is right and independent of
/// \f$\mathcal B_1\f$. The expected values are the differences over their errors.
BOOST_AUTO_TEST_CASE(it_sides_with_the_theory_paper) {
  const double value = 4.0 / 3 * semileptonic.value * 1.14e-4;
  const Measured b1{value,
                    value * std::hypot(semileptonic.error / semileptonic.value, 0.26 / 1.14)};
  BOOST_TEST(derived("b1.against_cleo", sigmas_between(b1, {1.8e-4, 0.5e-4})));
  BOOST_TEST(derived("b1.against_factorisation", sigmas_between(b1, {2.19e-5, 0.88e-5})));
}
