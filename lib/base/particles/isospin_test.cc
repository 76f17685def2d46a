// The expected values are closed forms: the coefficients for 1 x 1/2 and 1 x 1, and their squares.
#include "lib/base/particles/isospin.h"

#include <cmath>

#include "lib/base/io/error.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

Outcome refuses(std::string_view chain, std::string_view message) {
  return throws<InputError>([&] { isospin_share(chain); }, message);
}

int suppression(std::string_view chain) { return cabibbo_suppression(parse_decay_chain(chain)); }

BOOST_AUTO_TEST_CASE(coefficients_have_the_signs_of_condon_and_shortley) {
  BOOST_TEST(near(clebsch_gordan(2, 2, 1, -1, 1), std::sqrt(2.0 / 3)));
  BOOST_TEST(near(clebsch_gordan(2, 0, 1, 1, 1), -std::sqrt(1.0 / 3)));
  BOOST_TEST(near(clebsch_gordan(2, -2, 1, 1, 1), -std::sqrt(2.0 / 3)));
  BOOST_TEST(near(clebsch_gordan(2, -2, 2, 2, 2), -std::sqrt(0.5)));
  BOOST_TEST(clebsch_gordan(2, 0, 2, 0, 6) == 0);
  BOOST_TEST(throws<NumericalError>([] { clebsch_gordan(-2, 0, 2, 0, 2); }, "Clebsch-Gordan"));
}

BOOST_AUTO_TEST_CASE(the_order_of_the_daughters_sets_a_sign) {
  BOOST_TEST(near(isospin_amplitude(parse_decay_chain("K*(892)+{pi+,K0}")), std::sqrt(2.0 / 3)));
  BOOST_TEST(near(isospin_amplitude(parse_decay_chain("K*(892)+{K0,pi+}")), -std::sqrt(2.0 / 3)));
}

BOOST_AUTO_TEST_CASE(shares_multiply_along_a_chain) {
  BOOST_TEST(near(isospin_share("K*(892)bar-{K-,pi0}"), 1.0 / 3));
  BOOST_TEST(near(isospin_share("K*(892)bar-{K0S0,pi-}"), 1.0 / 3));
  BOOST_TEST(near(isospin_share("rho(770)0{pi+,pi-}"), 1));
  BOOST_TEST(std::abs(isospin_share("rho(770)0{pi0,pi0}")) < 1e-30);
  BOOST_TEST(near(isospin_share("K(1)(1270)+ { K*(892)0 {K+, pi-}, pi+ }"), 4.0 / 9));
}

BOOST_AUTO_TEST_CASE(a_wrong_chain_is_refused) {
  BOOST_TEST(refuses("K*(892)0{K-,pi+}", "breaks charge, strangeness or charm"));
  BOOST_TEST(refuses("K*(892)0{K+,pi0}", "breaks charge"));
  BOOST_TEST(refuses("omega(782)0{pi+,pi-,pi0}", "two-body"));
  BOOST_TEST(refuses("rho(707)0{pi+,pi-}", "the nearest is 'rho(770)0'"));
  BOOST_TEST(refuses("rho(770)0{pi+,pi-", "expected ',' or '}' at its end"));
  BOOST_TEST(refuses("rho(770)0{pi+,}", "expected a particle"));
  BOOST_TEST(refuses("rho(770)0{pi+,pi-}}", "expected its end"));
}

BOOST_AUTO_TEST_CASE(multiplets_come_from_the_table) {
  BOOST_TEST(near(isospin_share("f(2)(1270)0{pi+,pi-}"), 2.0 / 3));
  BOOST_TEST(near(isospin_share("a(1)(1260)-{rho(770)0,pi-}"), 1.0 / 2));
  BOOST_TEST(near(isospin_share("D*(2010)-{Dbar0,pi-}"), 2.0 / 3));
  BOOST_TEST(near(isospin_share("phi(1020){K+,K-}"), 1.0 / 2));
  BOOST_TEST(near(isospin_share("K*(892)+{K0L0,pi+}"), 1.0 / 3));
}

BOOST_AUTO_TEST_CASE(what_isospin_cannot_answer_is_refused) {
  BOOST_TEST(refuses("NonResS0{pi+,pi-}", "NonResS0 has no isospin"));
  BOOST_TEST(refuses("rho(770)0{e+,e-}", "e+ has no isospin"));
  BOOST_TEST(refuses("phi(1020)0{K0S0,K0L0}", "write K0 and Kbar0"));
  BOOST_TEST(refuses("B0{pi+,pi-}", "breaks beauty"));
}

BOOST_AUTO_TEST_CASE(charge_and_strangeness_classify_a_weak_decay) {
  BOOST_TEST(final_charge(parse_decay_chain("D+{K+,rho(770)-{pi-,pi0},pi0}")) == 0);
  BOOST_TEST(suppression("D0{K-,pi+}") == 0);
  BOOST_TEST(suppression("D0{K-,K+}") == 1);
  BOOST_TEST(suppression("D0{K+,pi-}") == 2);
  BOOST_TEST(suppression("D(s)+{K+,K0S0}") == 0);
  BOOST_TEST(suppression("D0{K0S0,K0S0}") == 1);
  BOOST_TEST(throws<InputError>([] { suppression("D0{K0,K0}"); }, "no tree decay"));
}

// Counted from the quark lines: c -> s is favoured, and c -> d and u sbar each cost one power.
BOOST_AUTO_TEST_CASE(conjugates_leptons_and_placeholders_are_classified_too) {
  BOOST_TEST(suppression("Dbar0{K+,pi-}") == 0);
  BOOST_TEST(suppression("D-{K-,pi0}") == 2);
  BOOST_TEST(suppression("D0{K-,mu+,numu0}") == 0);
  BOOST_TEST(suppression("D0{pi-,e+,nue0}") == 1);
  BOOST_TEST(suppression("D+{NonResA0{K+,rho(770)-},pi+}") == 2);
  BOOST_TEST(throws<InputError>([] { suppression("D0{NonResS0,pi0}"); }, "needs its daughters"));
  BOOST_TEST(throws<InputError>([] { suppression("D*(2010)+{D0,pi+}"); }, "no tree decay"));
  BOOST_TEST(throws<InputError>([] { suppression("mu-{e-,nuebar0,numu0}"); }, "no tree decay"));
}

}  // namespace
}  // namespace recharm::testing
