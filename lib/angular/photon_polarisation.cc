#include "lib/angular/photon_polarisation.h"

#include <cmath>

#include "lib/base/io/error.h"
#include "lib/base/statistics/average.h"

namespace recharm {

std::optional<Quantity> photon_polarisation(const Quantity& radiative,
                                            const Quantity& semileptonic) {
  const Uncertainty error = semileptonic.error();
  const double towards_zero = semileptonic.value() > 0 ? error.minus : error.plus;
  if (std::abs(semileptonic.value()) <= least_significance_to_divide * towards_zero) {
    return std::nullopt;
  }
  return semileptonic_asymmetry(radiative, 1) / semileptonic;
}

Quantity semileptonic_asymmetry(const Quantity& radiative, const Quantity& polarisation) {
  if (polarisation.value() == 0) throw InputError("an unpolarised photon says nothing of A'_ud");
  return 4 * radiative / (3 * polarisation);
}

double photon_polarisation_pull(const Quantity& radiative, const Quantity& semileptonic) {
  const Quantity expected = semileptonic_asymmetry(radiative, 1);
  return std::copysign(tension(semileptonic, expected), semileptonic.value() - expected.value());
}

}  // namespace recharm
