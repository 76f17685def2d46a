#include <cmath>
#include <vector>

#include "recharm/validation.h"
#include "validation/combined/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # An average of η
///
/// Seven values enter \f$\chi^2 = \sum_i (\eta_i - \eta)^2/\sigma_i^2\f$, which Ceres minimises: the
/// semileptonic one, and six of Table 3 of {{cite guo_wang_yu}}. Belle's second fit and the later
/// analysis of CLEO's events stay out, since each uses the events of another value.
/// LHCb's is the most precise, and has {{finding k1_in_d_decays/eta3_prime_adds_amplitudes}}. It enters
/// mended, with its two waves added as fractions.
///
/// The values do not agree: \f$\chi^2\f$ is {{value eta_average.chi2}} for six degrees of freedom, mostly
/// from Belle against CLEO. The error is therefore scaled by {{value eta_average.scale_factor}}, for which
/// the PDG's rule leaves the imprecise \f$\eta_1\f$ out. That gives {{measured eta_average.value}}, which is
/// a summary of discrepant results, and no measurement. The expected values are the closed form of a
/// weighted mean, from `validation/combined/by_hand.h`.
BOOST_AUTO_TEST_CASE(the_values_disagree) {
  const std::vector<Measured> items = values_with({lhcb, belle_fixed, cleo_plus});
  const Measured mean = weighted_mean(items);
  const auto pull = [&](const Measured& item) { return (item.value - mean.value) / item.error; };
  double chi2 = 0;
  for (const Measured& item : items) chi2 += square(pull(item));
  const double scale = std::sqrt((chi2 - square(pull(cleo_plus))) / 5);
  BOOST_TEST(derived("eta_average.value", mean.value));
  BOOST_TEST(derived("eta_average.incoherent_lhcb", mean.value));
  BOOST_TEST(derived("eta_average.value:total", scale * mean.error));
  BOOST_TEST(derived("eta_average.chi2", chi2));
  BOOST_TEST(derived("eta_average.scale_factor", scale));
}

/// ## With LHCb's value as it is printed
///
/// It then has half of the weight, and pulls the average down to {{measured eta_average.as_printed}}.
BOOST_AUTO_TEST_CASE(the_printed_value_pulls_it_down) {
  BOOST_TEST(
      derived("eta_average.as_printed", mean_with({lhcb_as_printed, belle_fixed, cleo_plus})));
  BOOST_TEST(
      derived("eta_average.without_eta1_as_printed", mean_with({lhcb_as_printed, belle_fixed})));
}

/// ## Which analysis enters
///
/// Taking the other fit to Belle's or to CLEO's events moves the average by less than its error. So does
/// leaving \f$\eta_1\f$ out.
BOOST_AUTO_TEST_CASE(the_alternatives_stay_small) {
  BOOST_TEST(derived("eta_average.other_belle_fit", mean_with({lhcb, belle_free, cleo_plus})));
  BOOST_TEST(derived("eta_average.reanalysis", mean_with({lhcb, belle_fixed, reanalysis})));
  BOOST_TEST(derived("eta_average.without_eta1", mean_with({lhcb, belle_fixed})));
}
