#include "recharm/validation.h"

using namespace recharm::validation;

/// # The longitudinal polarisation of the K1
///
/// The paper measures \f$F_L\f$ by an angular fit, and \f$r_A\f$ and \f$r_V\f$ by an amplitude fit.
/// The second fixes the first. With \f$\Delta = m_D - m\f$ and \f$X = m_D |\vec p|\f$, Eq. (13) has
/// \f[ H_\pm = \Delta\,V_1 \pm \frac{2XA}{\Delta},\qquad
/// H_0 = \frac{(m_D^2 - m^2 - q^2)\,\Delta\,V_1 - 4X^2 V_2/\Delta}{2m\sqrt{q^2}}, \f]
/// and \f$F_L\f$ is the share of \f$H_0\f$ in the rate from {{printed fixed.window_low}} to
/// {{printed fixed.window_high}}. It is {{value longitudinal_fraction}}, where the angular fit has
/// {{printed longitudinal_fraction}}.
///
/// The ratio is a snapshot. An independent calculation, with other couplings, agrees.
BOOST_AUTO_TEST_CASE(the_two_fits_disagree) {
  BOOST_TEST(differs("longitudinal_fraction", 0.6517 / 0.50));
  BOOST_TEST(derived("implied.longitudinal_fraction", 0.6517));
  BOOST_TEST(agrees_with_independent("longitudinal_fraction", 0.651, 0.001));
}

/// Reversing the sign of \f$r_V\f$ would mend the value. But the Fisher information then makes the
/// error of \f$r_V\f$ much smaller than printed, and with the printed sign it gives the printed
/// error. The equations are kept as they are printed.
BOOST_AUTO_TEST_CASE(the_evidence_points_both_ways) {
  BOOST_TEST(holds("longitudinal_fraction_does_not_follow"));
}
