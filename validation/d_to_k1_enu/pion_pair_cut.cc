#include "recharm/validation.h"

using namespace recharm::validation;

/// # The cut on the mass of the two pions
///
/// An electron pair that is taken for two pions has a low mass. The paper says that it rejects this
/// background by requiring \f$m(\pi^+\pi^-)\f$ below {{printed fixed.pion_pair_cut}}.
/// That would reject nearly all of the
/// signal too, most of which has a \f$\rho^0\f$.
BOOST_AUTO_TEST_CASE(it_is_stated_the_wrong_way_round) {
  BOOST_TEST(holds("pion_pair_cut_reversed"));
}
