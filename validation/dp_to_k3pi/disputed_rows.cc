#include "recharm/validation.h"

using namespace recharm::validation;

/// # Two rows that are not what their labels say
///
/// The \f$a_1(1260)^0\f$ is even under C, so its decay into \f$\pi^+\pi^-\pi^0\f$ is even under the
/// exchange of \f$\pi^+\f$ and \f$\pi^-\f$. Then row VII cannot interfere with row IV, where a
/// \f$\rho^0\f$ makes that pair odd, and it can with row VIII, where an \f$f_0\f$ makes it even.
/// Table III prints {{printed interference.IV.VII}} for the first and
/// {{printed interference.VII.VIII}} for the second. Both follow from
/// \f$\rho^+\pi^- - \rho^-\pi^+\f$, and neither from the sum that isospin gives.
BOOST_AUTO_TEST_CASE(the_a1_has_the_wrong_symmetry) { BOOST_TEST(holds("a1_with_wrong_symmetry")); }

/// Row XIV is labelled \f$(K^+\rho^-)_A\,\pi^0\f$, which is neutral. Either the pion is a
/// \f$\pi^+\f$ or the \f$\rho\f$ is a \f$\rho^0\f$. The same symmetry decides: a \f$\rho^0\f$ could
/// not give the {{printed interference.VIII.XIV}} that Table III prints for rows VIII and XIV.
BOOST_AUTO_TEST_CASE(one_label_loses_a_charge) { BOOST_TEST(holds("neutral_final_state")); }
