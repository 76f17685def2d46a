#include "recharm/validation.h"

using namespace recharm::validation;

/// # The single-tag yield
///
/// At {{printed energy}} the D mesons come in pairs. One is reconstructed in one of six hadronic modes, the
/// tags of Table 1, and the signal is sought beside it. The yields of the modes add up, and so do
/// their variances, because no event is in two of them:
/// \f[ N_{ST} = \sum_i N_i, \qquad \sigma^2 = \sum_i \sigma_i^2. \f]
BOOST_AUTO_TEST_CASE(the_total_is_the_sum_of_table_1) {
  BOOST_TEST(reproduced_with_errors("st_yield"));
}
