#include "recharm/validation.h"

using namespace recharm::validation;

/// # The 26 relations of Tables 6 and 7
///
/// Each relates two decays of one \f$K_1\f$ into one final state, through \f$K^*\pi\f$ and through
/// \f$\rho K\f$. The weak decay cancels, which leaves
/// \f[ \frac{\mathcal B(K^*\pi)}{\mathcal B(\rho K)} = \eta\,\frac{s_{K^*\pi}}{s_{\rho K}}. \f]
/// A share \f$s\f$ is the product of the squared Clebsch-Gordan coefficients along the chain, with
/// 1/2 for each \f$K_S\f$. The coefficients of \f$\eta\f$ are exact.
BOOST_AUTO_TEST_CASE(all_follow_from_isospin) { BOOST_TEST(reproduced("table[67].*")); }

/// A Cabibbo-favoured decay lowers the strangeness by one, and a singly suppressed one keeps it. By
/// that count each table holds what the other's caption announces.
BOOST_AUTO_TEST_CASE(the_tables_are_exchanged) { BOOST_TEST(holds("tables_exchanged")); }
