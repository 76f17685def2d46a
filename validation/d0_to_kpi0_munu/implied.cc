#include "recharm/validation.h"

using namespace recharm::validation;

/// # What the fit implies and the paper does not print
///
/// These two numbers are ours. Their errors come from those of Table 2, taken as uncorrelated, and
/// do not cover the time-like form factor. The expected values are those of an independent
/// calculation.
///
/// With lepton universality, the fitted form factors give the ratio of the rates of
/// \f$D^0\to K^{*-}\mu^+\nu\f$ and \f$D^0\to K^{*-}e^+\nu\f$. The paper measures
/// {{printed muon_electron_ratio}}.
BOOST_AUTO_TEST_CASE(the_standard_model_ratio) {
  BOOST_TEST(derived("implied.muon_electron_ratio", 0.9438));
}

/// The branching fraction fixes the size of the form factors:
/// \f[ A_1(0)^2 = \frac{\mathcal B(D^0\to K^{*-}\mu^+\nu)/3}{\tau\,G_F^2\,|V_{cs}|^2\,\hat\Gamma_P}, \f]
/// where \f$\hat\Gamma_P\f$ is the model's rate into \f$K^-\pi^0\f$ without those factors. The value
/// belongs to this Breit-Wigner, whose tails the decay does not reach. A stable K* would need a
/// smaller one.
BOOST_AUTO_TEST_CASE(the_form_factor_at_zero) {
  BOOST_TEST(derived("implied.a1_at_zero", 0.64192));  // A snapshot.
  BOOST_TEST(agrees_with_independent("implied.a1_at_zero", 0.642, 5e-4));
}
