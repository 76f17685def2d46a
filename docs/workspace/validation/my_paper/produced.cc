#include "recharm/validation.h"

using namespace recharm::validation;

/// # The number of decays
///
/// It is the yield over the efficiency.
BOOST_AUTO_TEST_CASE(it_follows) { BOOST_TEST(reproduced_with_errors("produced")); }
