#include "lib/amplitudes/semileptonic/rate_unit.h"

#include <cmath>

#include "lib/amplitudes/semileptonic/hadron_integral.h"

namespace recharm {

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

}  // namespace recharm
