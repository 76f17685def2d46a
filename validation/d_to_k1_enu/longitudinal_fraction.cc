#include <algorithm>
#include <cmath>
#include <vector>

#include "recharm/validation.h"
#include "validation/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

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
/// The ratio is a snapshot.
BOOST_AUTO_TEST_CASE(the_two_fits_disagree) {
  BOOST_TEST(differs("longitudinal_fraction", 0.6517 / 0.50));
  BOOST_TEST(derived("implied.longitudinal_fraction", 0.6517));
}

/// At one mass, the two formulas give \f$F_L\f$ with no coupling and no line shape. The test integrates
/// them over \f$q^2\f$ for a massless lepton, without the library.
double fraction_at_mass(double m) {
  const double d = 1.86966;
  const auto rate = [&](double transverse) {
    const auto at = [&](double q2) {
      const double x = d * momentum(d, m, std::sqrt(q2));
      const double v1 = (d - m) / (1 - q2 / square(2.1));
      const double v2 = -0.043 / (d - m) / (1 - q2 / square(2.1));
      const double a = -0.112 / (d - m) / (1 - q2 / square(2.5));
      const double zero = ((square(d) - square(m) - q2) * v1 - 4 * square(x) * v2) / (2 * m);
      return x * (square(zero) + transverse * 2 * q2 * (square(v1) + square(2 * x * a)));
    };
    return integral(at, 0, square(d - m));
  };
  return rate(0) / rate(1);
}

/// The couplings only weight the masses. So whatever they are, \f$F_L\f$ lies between its least and its
/// largest value in the window, and the least is over three errors above the printed one.
BOOST_AUTO_TEST_CASE(no_coupling_could_mend_it) {
  std::vector<double> fractions;
  for (int mev = 1100; mev <= 1300; mev += 10) fractions.push_back(fraction_at_mass(mev / 1e3));
  const auto [least, most] = std::ranges::minmax(fractions);
  BOOST_TEST(
      agrees_with_independent("longitudinal_fraction", (least + most) / 2, (most - least) / 2));
  BOOST_TEST(least > 0.50 + 3 * 0.04);
}

/// Reversing the sign of \f$r_V\f$ would mend the value. But the Fisher information then makes the
/// error of \f$r_V\f$ much smaller than printed, and with the printed sign it gives the printed
/// error. The equations are kept as they are printed.
BOOST_AUTO_TEST_CASE(the_evidence_points_both_ways) {
  BOOST_TEST(holds("longitudinal_fraction_does_not_follow"));
}
