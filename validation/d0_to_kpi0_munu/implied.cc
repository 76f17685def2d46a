#include <cmath>

#include "recharm/validation.h"
#include "validation/d0_to_kpi0_munu/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # What the fit implies and the paper does not print
///
/// These two numbers are ours. Their errors come from those of Table 2, taken as uncorrelated, and
/// do not cover the time-like form factor. The test integrates the rates from helicity amplitudes,
/// without the library. They are written out in `validation/d0_to_kpi0_munu/by_hand.h`.
///
/// With lepton universality, the fitted form factors give the ratio of the rates of
/// \f$D^0\to K^{*-}\mu^+\nu\f$ and \f$D^0\to K^{*-}e^+\nu\f$. The paper measures
/// {{printed muon_electron_ratio}}.
BOOST_AUTO_TEST_CASE(the_standard_model_ratio) {
  BOOST_TEST(derived("implied.muon_electron_ratio", p_wave_rate(muon) / p_wave_rate(electron)));
}

/// The branching fraction fixes the size of the form factors:
/// \f[ A_1(0)^2 = \frac{\mathcal B(D^0\to K^{*-}\mu^+\nu)/3}{\tau\,G_F^2\,|V_{cs}|^2\,\hat\Gamma_P}, \f]
/// where \f$\hat\Gamma_P\f$ is the model's rate into \f$K^-\pi^0\f$ without those factors. The value
/// belongs to this Breit-Wigner, whose tails the decay does not reach. A stable K* would need a
/// smaller one.
BOOST_AUTO_TEST_CASE(the_form_factor_at_zero) {
  const double measured = 2.062e-2 / 3 * 6.582119514e-25 / 410.3e-15;
  BOOST_TEST(derived("implied.a1_at_zero",
                     std::sqrt(measured / p_wave_rate(muon)) / (1.1663787e-5 * 0.97351)));
}
