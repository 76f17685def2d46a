#include "recharm/validation.h"

using namespace recharm::validation;

/// # The isospin relations between the couplings
///
/// The fit shares each coupling between the charge states of a decay, with the coefficients of
/// Table 4. A coefficient is the ratio of two products of Clebsch-Gordan coefficients,
/// \f[ \prod_{\rm vertices} \langle I_1 m_1; I_2 m_2 | I m\rangle, \f]
/// one for its own chain and one for the chain that defines the coupling. The signs depend on the
/// order of the daughters, which the reference file lists with each row.
BOOST_AUTO_TEST_CASE(the_neutral_k1_obeys_isospin) {
  BOOST_TEST(reproduced("couplings.dp.kstar0_*"));
  BOOST_TEST(reproduced("couplings.dp.scalar0"));
}

/// The rows of the \f$K_1^-\f$ agree up to one sign that they all share, and that no measurement
/// can see.
BOOST_AUTO_TEST_CASE(so_does_the_charged_one) {
  BOOST_TEST(reproduced("couplings.d0.*", {"couplings.d0.omega_s"}));
}
