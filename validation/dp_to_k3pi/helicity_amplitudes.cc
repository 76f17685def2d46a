#include "recharm/validation.h"

using namespace recharm::validation;

/// # Eqs. (7) and (8) against the covariant tensors
///
/// The paper fits covariant tensors, and converts their coefficients into helicity amplitudes. So
/// for each of the six \f$K^*\rho\f$ waves, \f$H_+ + H_0 + H_-\f$ must equal the tensor at every
/// point, with no free constant. It does, at a thousand events, to the rounding of doubles.
///
/// The Lorentz factors of Eq. (7) show that the S wave is the product of two three-vectors in the
/// frame of the D, and not the usual \f$t_1\cdot t_2\f$.
BOOST_AUTO_TEST_CASE(they_agree_point_by_point) { BOOST_TEST(reproduced("helicity_form")); }

/// That needs \f$e^{\pm i\phi}\f$ where Eq. (7) has \f$e^{\pm\phi}\f$.
BOOST_AUTO_TEST_CASE(the_printed_exponentials_do_not) { BOOST_TEST(holds("azimuth_without_i")); }
