#include "recharm/validation.h"

using namespace recharm::validation;

/// # The isospin factors
///
/// The \f$K_1\f$ and the \f$K^*\f$ have isospin 1/2, and each decays into isospins 1/2 and 1. The
/// mode with the charged member of the triplet has
/// \f$|\langle\frac12\,{\mp\frac12};1\,{\pm1}|\frac12\,{\pm\frac12}\rangle|^2 = 2/3\f$ of the rate,
/// and the one with the neutral member 1/3. So
/// \f[ \eta = \frac{\mathcal B(K^*\pi)}{\mathcal B(\rho K)}
///          = \frac{\frac32\cdot\frac32\,\mathcal B_1}{3\,\mathcal B_2} = \frac34\,\frac{\mathcal B_1}{\mathcal B_2}. \f]
/// These numbers are exact, and are held to the precision of a double.
BOOST_AUTO_TEST_CASE(all_five_are_clebsch_gordan_coefficients) {
  BOOST_TEST(reproduced("isospin.*"));
}
