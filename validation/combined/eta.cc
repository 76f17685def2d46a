#include "recharm/validation.h"
#include "validation/combined/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # The semileptonic η against the earlier values
///
/// {{cite guo_wang_yu}} collects values of
/// \f$\eta = \mathcal B(K_1(1270)\to K^*\pi)/\mathcal B(K_1(1270)\to K\rho)\f$ that disagree, and argues
/// that the largest is wrong. {{cite besiii_k1}} came later. In a semileptonic decay no other hadron
/// can interfere with the \f$K_1\f$, so its two fit fractions give η with isospin alone:
/// \f[ \eta = \frac34\,\frac{f_{K^*\pi}}{f_{\rho K}} \ \ (D^0), \qquad
///     \eta = \frac32\,\frac{f_{K^*\pi}}{f_{\rho K}} \ \ (D^+). \f]
/// The \f$D^0\f$ gives {{measured eta.semileptonic}}. The \f$D^+\f$ comes from the same fit, and is no
/// second measurement. The expected values are these two formulas.
BOOST_AUTO_TEST_CASE(both_modes_give_one_value) {
  BOOST_TEST(derived("eta.semileptonic", 0.75 * 19.5 / 71.8));
  BOOST_TEST(derived("eta.semileptonic_dp", 1.5 * 10.9 / 79.3));
}

/// {{figure eta}}
///
/// It agrees with the small values from D decays. CLEO's \f$\eta_1\f$ lies
/// {{value eta_against.cleo_plus}} above it, and Belle's first fit {{value eta_against.belle_fixed}}.
/// The expected values are \f$|a - b|/\sqrt{\sigma_a^2 + \sigma_b^2}\f$ of the printed numbers, which are in
/// `validation/combined/by_hand.h`.
BOOST_AUTO_TEST_CASE(two_earlier_values_lie_above_it) {
  BOOST_TEST(derived("eta_against.cleo_plus", sigmas_between(semileptonic, cleo_plus)));
  BOOST_TEST(derived("eta_against.belle_fixed", sigmas_between(semileptonic, belle_fixed)));
  BOOST_TEST(derived("eta_against.reanalysis", sigmas_between(semileptonic, reanalysis)));
  BOOST_TEST(derived("eta_against.cleo_minus", sigmas_between(semileptonic, cleo_minus)));
  BOOST_TEST(derived("eta_against.besiii", sigmas_between(semileptonic, besiii)));
  BOOST_TEST(derived("eta_against.lhcb", sigmas_between(semileptonic, lhcb)));
  BOOST_TEST(derived("eta_against.lhcb_as_printed", sigmas_between(semileptonic, lhcb_as_printed)));
  BOOST_TEST(derived("eta_against.belle_free", sigmas_between(semileptonic, belle_free)));
  BOOST_TEST(derived("eta_against.accmor", sigmas_between(semileptonic, accmor)));
}
