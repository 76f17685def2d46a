#include "lib/amplitudes/semileptonic/observables.h"

#include <algorithm>
#include <cmath>

#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/semileptonic/hadron_integral.h"
#include "lib/base/io/error.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

std::vector<Observable> angular_observables(const Model& model, const std::vector<Cut>& cuts,
                                            const IntegrationOptions& options) {
  const Real& l = model.variable("cos_theta_l").formula;
  const Real& k = model.variable("cos_theta_k").formula;
  const Real& chi = model.variable("chi").formula;
  const auto sign = [](const Real& x) { return if_positive(x, 1, -1); };
  const Real sin_l = sqrt(1 - square(l));
  const Real sin_k = sqrt(1 - square(k));

  struct Moment {
    const char* name;
    const char* meaning;
    Real formula;
  };
  const std::vector<Moment> moments{
      {"forward_backward", "<sign cos_theta_l>", sign(l)},
      {"hadron_asymmetry", "<sign cos_theta_k>", sign(k)},
      {"cos_l", "<cos_theta_l>", l},
      {"cos2_l", "<cos_theta_l^2>", square(l)},
      {"cos_k", "<cos_theta_k>", k},
      {"cos2_k", "<cos_theta_k^2>", square(k)},
      {"cos_l_cos_k", "<cos_theta_l cos_theta_k>", l * k},
      {"cos_chi", "<cos chi>", cos(chi)},
      {"sin_chi", "<sin chi>", sin(chi)},
      {"cos_2chi", "<cos 2 chi>", cos(2 * chi)},
      {"sin_2chi", "<sin 2 chi>", sin(2 * chi)},
      {"i4", "<sin 2theta_k sin 2theta_l cos chi>", 4 * k * sin_k * l * sin_l * cos(chi)},
      {"i5", "<sin 2theta_k sin theta_l cos chi>", 2 * k * sin_k * sin_l * cos(chi)},
      {"i7", "<sin 2theta_k sin theta_l sin chi>", 2 * k * sin_k * sin_l * sin(chi)},
      {"i8", "<sin 2theta_k sin 2theta_l sin chi>", 4 * k * sin_k * l * sin_l * sin(chi)}};
  const auto means = averages(model, transformed(moments, &Moment::formula), cuts, options);
  std::vector<Observable> all(moments.size());
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i] = {moments[i].name, moments[i].meaning, means[i]};
  return all;
}

Estimate scaled(const Estimate& estimate, double factor) {
  return {estimate.value * factor, estimate.error * factor};
}

std::vector<Observable> rates_of(const SemileptonicModel& model, const WindowRates& within) {
  const Couplings c = model.model.couplings();
  const auto total = [&](const Rates& rates) { return rates.all.rate(c); };
  const Estimate rate = within.estimate(total);
  if (!(rate.value > 0)) throw InputError("the model has no rate in this window");
  std::vector<Observable> all{{"share", "of the whole rate, that in the window",
                               scaled(rate, 1 / WindowRates(model).estimate(total).value)}};
  if (const std::optional<AbsoluteScale>& scale = model.absolute) {
    const Estimate width = scaled(rate, rate_unit(model));
    all.push_back({"rate", "in GeV", width});
    all.push_back({"branching_fraction", "the rate times the lifetime",
                   scaled(width, scale->lifetime.value / scale->hbar.value)});
  }
  return all;
}

// What would be left is a rate of rounding errors.
void require_no_cancellation(const Couplings& couplings, const Overlaps& overlaps) {
  double incoherent = 0;
  for (std::size_t j = 0; j < couplings.size(); ++j)
    incoherent += std::norm(couplings[j]) * overlaps.norm(j);
  if (overlaps.rate(couplings) < 1e-12 * incoherent)
    throw InputError("the model has no rate: its amplitudes cancel");
}

}  // namespace

double rate_unit(const SemileptonicModel& model) {
  if (!model.absolute) throw InputError("an absolute rate needs the section 'absolute'");
  const AbsoluteScale& scale = *model.absolute;
  const double unit =
      std::pow(scale.fermi_constant.value * scale.ckm.value * scale.form_factor.value, 2);
  const bool has_three_hadrons = model.reduced->hadron_masses.size() == 3;
  if (has_three_hadrons != scale.share.has_value()) {
    throw InputError(scale.location,
                     "'share' is needed for three hadrons; that of a resonance into two stands "
                     "under 'particles'");
  }
  if (!scale.share) return unit;

  // The couplings are scaled so that the first resonance has its share of its width at its pole.
  const Peak& pole = model.reduced->peaks.at(0);
  const std::vector<std::string>& resonances = model.reduced->resonances;
  std::vector<std::complex<double>> own = model.model.couplings();
  for (std::size_t j = 0; j < own.size(); ++j) {
    if (resonances[j] != resonances[0]) own[j] = 0;
  }
  // The overlaps hold the propagator, whose modulus is 1/(m0 G0) there.
  const double decay =
      HadronIntegral(model).at(pole.position).rate(own) * pole.position * pole.width;
  if (!(decay > 0)) {
    throw InputError(scale.location,
                     "an absolute rate needs a first amplitude that is not zero, of a resonance "
                     "with a width and a mass above threshold");
  }
  return unit * 2 * (2 * model.reduced->spins.at(0) + 1) * scale.share->value / decay;
}

double fraction_of(const std::vector<std::size_t>& amplitudes, const Couplings& couplings,
                   const Rates& rates) {
  Couplings own(couplings.size());
  for (const std::size_t j : amplitudes) own.at(j) = couplings.at(j);
  return rates.all.rate(own) / rates.all.rate(couplings);
}

double helicity_fraction(int helicity, const SemileptonicModel& model, const Couplings& couplings,
                         const Rates& rates) {
  Couplings with_spin = couplings;
  for (std::size_t j = 0; j < with_spin.size(); ++j) {
    if (model.reduced->spins.at(j) == 0) with_spin[j] = 0;
  }
  return rates.by_helicity.at(helicity + 1).rate(with_spin) / rates.all.rate(with_spin);
}

Observables observables(const SemileptonicModel& model, const Window& window,
                        const IntegrationOptions& options) {
  const WindowRates within(model, window);
  require_no_cancellation(model.model.couplings(), within.rates().all);
  Observables all{physical_window(model.model, window), rates_of(model, within)};
  const std::vector<Cut> cuts{{"mass", all.window.mass}, {"q2", all.window.q2}};

  const Couplings c = model.model.couplings();
  for (const Share& share : shares_of(model.model)) {
    const auto fraction = [&](const Rates& rates) { return fraction_of(share.part, c, rates); };
    all.fractions.push_back({share.name, "", within.estimate(fraction)});
  }
  bool has_spin = false;
  for (std::size_t j = 0; j < c.size(); ++j)
    has_spin = has_spin || (model.reduced->spins[j] > 0 && c[j] != 0.0);

  try {
    all.angular = angular_observables(model.model, cuts, options);
  } catch (const InputError&) {
    // The window has a rate, but too few of the points fall into it.
    all.angular.clear();
  }
  if (!has_spin) return all;
  const auto share = [&](int helicity) {
    return within.estimate(
        [&](const Rates& rates) { return helicity_fraction(helicity, model, c, rates); });
  };
  all.polarisations = {{"longitudinal", "F_L of the resonances with spin", share(0)},
                       {"plus", "their share of helicity +1", share(1)},
                       {"minus", "their share of helicity -1", share(-1)}};
  if (model.reduced->hadron_masses.size() == 3 && !all.angular.empty()) {
    const Estimate moment =
        std::ranges::find(all.angular, "cos_l_cos_k", &Observable::name)->estimate;
    all.angular.push_back({"up_down", "A'_ud = 4 <cos_theta_l cos_theta_k> / (1 - F_L)",
                           scaled(moment, 4 / (1 - share(0).value))});
  }
  return all;
}

}  // namespace recharm
