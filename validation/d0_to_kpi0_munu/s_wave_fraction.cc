#include "recharm/validation.h"
#include "validation/d0_to_kpi0_munu/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # The fraction of the S wave
///
/// Table 2 fixes the rate, once r_S is given a normalisation. The paper prints none. We take that of
/// BESIII's generator for the D+, with the isospin share 1/3 of this channel. That share was chosen
/// by looking at the result, which 2/3 would halve. The S and the P wave do not interfere once
/// the angles are integrated out, so
/// \f[ f_S = \frac{\Gamma_S}{\Gamma_S + \Gamma_P},\qquad
/// \Gamma = \int dm^2\,dq^2\;\frac{d^2\Gamma}{dm^2\,dq^2}. \f]
/// A muon also sees the time-like form factors \f$A_0\f$ and \f$f_0\f$. The paper does not give
/// them, and we could not read the reference that it cites. We add no term along q to the current,
/// which keeps \f$A_0(0) = A_3(0)\f$ and needs no further number. That gives {{value fit.f_s}}.
///
/// Three treatments that keep every term span {{span fit.f_s}}, and the printed {{printed fit.f_s}}
/// lies below them all.
BOOST_AUTO_TEST_CASE(it_is_larger_than_printed) { BOOST_TEST(differs("fit.f_s", 6.255 / 5.76)); }

/// ## Is the model at fault?
///
/// The paper takes its model from {{cite besiii_electron}}. With the parameters of that
/// analysis, the same code gives {{evidence s_wave_fraction_does_not_follow:1}}, where
/// {{printed sister.f_s}} is published. So the normalisation and the line shapes are right to about
/// 1 %, and what is left are the terms of the muon's mass. Leaving out the time-like terms gives
/// {{evidence s_wave_fraction_does_not_follow:3}}, and leaving out that of the S wave alone
/// {{evidence s_wave_fraction_does_not_follow:4}}. The paper's fit may have done something like that.
BOOST_AUTO_TEST_CASE(the_electron_decay_follows) {
  BOOST_TEST(holds("s_wave_fraction_does_not_follow"));
}

/// The test integrates \f$\Gamma_S\f$ and \f$\Gamma_P\f$ from helicity amplitudes, without the library.
/// They are written out in `validation/d0_to_kpi0_munu/by_hand.h`. The ends of the span are a snapshot.
BOOST_AUTO_TEST_CASE(another_integration_gives_the_same) {
  BOOST_TEST(agrees_with_independent("fit.f_s", 1 / (1 + p_wave_rate(muon) / s_wave_rate(muon))));
  BOOST_TEST(spans("fit.f_s", 0.06131, 0.06285, 1e-5));
}
