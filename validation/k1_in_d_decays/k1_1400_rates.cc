#include <string>
#include <tuple>

#include "recharm/validation.h"
#include "validation/k1_in_d_decays/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # Table 5: D0 → K K1(1400) in factorisation
///
/// The decay goes only through the tail of the resonance. For a \f$K_1\f$ of mass \f$\sqrt s\f$ and
/// momentum \f$p\f$, Eqs. (23) and (24) give
/// \f[ \Gamma_D(s) = \frac{G_F^2\,|V_{cs}V_{us}|^2 a_1^2}{4\pi}\,X^2 p^3, \qquad
/// X_+ = f_{K_1} F_1(s), \qquad X_- = f_K\,(V_0^A\cos\theta - V_0^B\sin\theta), \f]
/// for the two charges of the \f$K_1\f$. This is folded with the line shape,
/// \f[ \mathcal B = \tau_D\,c\,\mathcal B(K_1\to{\rm mode}) \int \frac{ds}{\pi}\,\Gamma_D(s)\,
/// \frac{\sqrt s\,\Gamma(s)}{(s - M^2)^2 + M^2\Gamma^2(s)}, \f]
/// from the threshold of the mode to \f$(m_D - m_K)^2\f$. The isospin share \f$c\f$ is 4/9 for
/// \f$K^*\pi\f$ and 1/3 for \f$\rho K\f$.
///
/// The test integrates these formulas by the midpoint rule, without the library. They are written out
/// in `validation/k1_in_d_decays/by_hand.h`.
BOOST_AUTO_TEST_CASE(the_integrals_are_right) {
  for (const auto& [mode, k1, share] : {std::tuple("kstar", k1_1400_to_kstar, 0.94 * 4 / 9),
                                        std::tuple("rho", k1_1400_to_rho, 0.030 / 3)}) {
    BOOST_TEST(agrees_with_independent(std::string("rates.plus_") + mode + ".*",
                                       share * square(0.1392) * wide(plus, k1)));
    for (const int angle : {35, 45, 55, 60}) {
      BOOST_TEST(agrees_with_independent(
          std::string("rates.minus_") + mode + ".at" + std::to_string(angle),
          share * square(mixed_form_factor(angle)) * wide(minus, k1)));
    }
  }
}

/// \f$\Gamma(s)\f$ is the P-wave width of Eq. (30), although the \f$K_1\f$ decays in S and D waves.
/// An S-wave width raises the largest rate by three quarters, which the paper's errors do not cover.
BOOST_AUTO_TEST_CASE(the_form_of_the_width_matters) {
  Resonance s_wave = k1_1400_to_kstar;
  s_wave.is_p_wave = false;
  BOOST_TEST(derived("s_wave_factor", wide(plus, s_wave) / wide(plus, k1_1400_to_kstar)));
}

/// The paper has a minus sign in the denominator, with which the integral would cross a pole.
BOOST_AUTO_TEST_CASE(the_printed_denominator_has_a_zero) { BOOST_TEST(holds("denominator_sign")); }

/// ## The cells
///
/// These agree to their last digit.
BOOST_AUTO_TEST_CASE(some_cells_are_reproduced) {
  BOOST_TEST(reproduced("rates.plus_kstar.*"));
  BOOST_TEST(reproduced_with_errors("rates.minus_kstar.at35"));
  BOOST_TEST(reproduced("rates.minus_kstar.at45:total"));
  BOOST_TEST(reproduced_with_errors("rates.minus_*.at55"));
}

/// These miss it by a unit or two. So close to threshold the rates are steep in masses that the
/// paper does not print, and each lies within the span of five ways to choose those. No one choice
/// is claimed to give them all. Each ratio is our value, as a snapshot, over the printed one.
BOOST_AUTO_TEST_CASE(others_depend_on_unprinted_masses) {
  BOOST_TEST(approximate("rates.plus_rho.*", 6.673 / 6.5));
  BOOST_TEST(approximate("rates.plus_rho.*:total", 7.984 / 7.8));
  BOOST_TEST(approximate("rates.minus_kstar.at45", 3.241 / 3.3));
  BOOST_TEST(approximate("rates.minus_rho.at35", 6.892 / 6.8));
  BOOST_TEST(approximate("rates.minus_rho.at35:total", 6.900 / 6.8));
  BOOST_TEST(approximate("rates.minus_rho.at45", 1.463 / 1.4));
  BOOST_TEST(approximate("rates.minus_rho.at45:total", 1.464 / 1.4));
}

/// The errors of the width, the decay constant and the branching fraction come from different
/// measurements, and are declared independent. The error of the first row is then {{value rates.plus_kstar.at35:total}}, as a snapshot, where
/// {{printed rates.plus_kstar.at35:total}} is printed. The paper's own
/// \ref k1_in_d_decays-interference "interference term" implies
/// {{evidence leading_error_last_digit:1}}.
BOOST_AUTO_TEST_CASE(one_error_is_rounded_up) {
  BOOST_TEST(differs("rates.plus_kstar.*:total", 0.8386 / 0.9));
  BOOST_TEST(holds("leading_error_last_digit"));
}

/// ## The last column
///
/// At 60° the rates of the \f$K_1^-\f$ are a third lower than printed. Between two columns only
/// \f$X_-^2\f$ changes, so the paper's own column for 55° tests the last one without any integral.
/// It gives the printed cells at 65°.
///
/// {{figure rates}}
BOOST_AUTO_TEST_CASE(the_last_column_is_for_65_degrees) {
  BOOST_TEST(differs("rates.minus_kstar.at60", 3.873 / 5.9));
  BOOST_TEST(differs("rates.minus_kstar.at60:total", 0.3163 / 0.5));
  BOOST_TEST(differs("rates.minus_rho.at60", 1.748 / 2.6));
  BOOST_TEST(differs("rates.minus_rho.at60:total", 1.750 / 2.6));
  BOOST_TEST(holds("last_column_is_65_degrees"));
}
