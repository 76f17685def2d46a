#include "recharm/validation.h"

using namespace recharm::validation;

/// # An average of η
///
/// Seven values enter \f$\chi^2 = \sum_i (\eta_i - \eta)^2/\sigma_i^2\f$, which Ceres minimises: the
/// semileptonic one, and six of Table 3 of {{cite guo_wang_yu}}. Belle's second fit and the later
/// analysis of CLEO's events stay out, since each uses the events of another value.
///
/// The values do not agree: \f$\chi^2\f$ is {{value eta_average.chi2}} for six degrees of freedom, mostly
/// from Belle against LHCb. The error is therefore scaled by {{value eta_average.scale_factor}}, which
/// gives {{measured eta_average.value}}. That is a summary of discrepant results, and no measurement. The
/// expected values are an independent calculation of the weighted mean.
BOOST_AUTO_TEST_CASE(the_values_disagree) {
  BOOST_TEST(derived("eta_average.value", 0.19011));
  BOOST_TEST(derived("eta_average.value:total", 0.06027));
  BOOST_TEST(derived("eta_average.chi2", 45.311));
  BOOST_TEST(derived("eta_average.scale_factor", 2.7481));
}

/// ## Which analysis enters
///
/// Taking the other fit to Belle's or to CLEO's events moves the average by less than its error. So does
/// leaving \f$\eta_1\f$ out. What matters more is {{finding k1_in_d_decays/eta3_prime_adds_amplitudes}}:
/// with LHCb's two waves added as fractions, the average is {{measured eta_average.incoherent_lhcb}}.
BOOST_AUTO_TEST_CASE(the_alternatives_stay_small) {
  BOOST_TEST(derived("eta_average.other_belle_fit", 0.17480));
  BOOST_TEST(derived("eta_average.reanalysis", 0.18869));
  BOOST_TEST(derived("eta_average.without_eta1", 0.18746));
  BOOST_TEST(derived("eta_average.incoherent_lhcb", 0.26217));
}
