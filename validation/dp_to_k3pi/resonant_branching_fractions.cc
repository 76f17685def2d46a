#include "recharm/validation.h"

using namespace recharm::validation;

/// # D+ → K*ρ and D+ → K+ω
///
/// The headline results divide a row of Table I by the branching fraction of its sub-decay. By
/// isospin those are
/// \f[ \mathcal B(K^{*0}\to K^+\pi^-) = \tfrac23, \qquad \mathcal B(K^{*+}\to K^+\pi^0) = \tfrac13. \f]
BOOST_AUTO_TEST_CASE(both_vector_modes_follow) {
  BOOST_TEST(reproduced_with_errors("kstar?_rho.branching_fraction"));
}

/// \f$\mathcal B(\omega\to\pi^+\pi^-\pi^0)\f$ is an outside input, whose error joins the systematic
/// one. The earlier measurement has an asymmetric error, of which the lower side faces this result.
BOOST_AUTO_TEST_CASE(the_omega_mode_follows_and_agrees) {
  BOOST_TEST(reproduced_with_errors("k_omega.branching_fraction"));
  BOOST_TEST(reproduced("k_omega.agrees"));
}
