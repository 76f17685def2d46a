#include "recharm/validation.h"

using namespace recharm::validation;

/// # The fractions of the D0, from those of the D+
///
/// Isospin gives both decays the same couplings: 1 for \f$\rho K\f$, and \f$g_S\f$ and \f$g_D\f$
/// for the two waves of \f$K^*\pi\f$. The paper prints neither. So the two fractions of the
/// \f$D^+\f$ are used up to find them, and are `taken`. Their ratio gives the size of the
/// \f$K^*\pi\f$ amplitude, and what they lack of 100 % gives the cosine of its phase.
///
/// That leaves the share and the phase of the D wave open, and the sign of the sine. One solution,
/// fixed without looking at the \f$D^0\f$, stands for all. Its numbers are snapshots.
BOOST_AUTO_TEST_CASE(one_solution) {
  BOOST_TEST(derived("solution.s_wave", 0.08923));
  BOOST_TEST(derived("solution.d_wave", 0.6011));
  BOOST_TEST(derived("solution.phase", -0.6367));
}

/// Over all solutions, the \f$\rho K\f$ fraction of the \f$D^0\f$ runs from {{span fit.d0_rho}}, and that
/// of \f$K^*\pi\f$ from {{span fit.d0_kstar}}. Each printed one lies inside.
/// The ratios and the ends of the spans are snapshots.
BOOST_AUTO_TEST_CASE(the_printed_fractions_lie_among_the_solutions) {
  BOOST_TEST(approximate("fit.d0_rho", 70.186 / 71.8));
  BOOST_TEST(approximate("fit.d0_kstar", 21.014 / 19.5));
  BOOST_TEST(spans("fit.d0_rho", 0.697, 0.720, 0.0015));
  BOOST_TEST(spans("fit.d0_kstar", 0.192, 0.216, 0.0015));
}
