/// \file
/// The photon's polarisation in a radiative B decay, from two up-down asymmetries.
///
/// The up-down asymmetries \f$\mathcal A_{ud}\f$ of \f$B\to K_1\gamma\f$ (radiative) and
/// \f$\mathcal A'_{ud}\f$ of \f$D\to K_1\ell\nu\f$ (semileptonic) share the decay of the \f$K_1\f$.
/// For one final state and one choice of its normal, their ratio gives the photon's polarisation:
/// \f[ \lambda_\gamma = \frac43\,\frac{\mathcal A_{ud}}{\mathcal A'_{ud}}, \f]
/// as arXiv:2503.02196 has it after its Table 2.
#pragma once

#include <optional>

#include "lib/base/numbers/quantity.h"

namespace recharm {

/// How many errors \f$\mathcal A'_{ud}\f$ must lie from zero for a first-order error on its
/// inverse. At that distance the true sides are 5/4 and 5/6 of the first-order one.
inline constexpr double least_significance_to_divide = 5;

/// \f$\lambda_\gamma\f$, or nothing if `semileptonic` is within #least_significance_to_divide
/// errors of zero. photon_polarisation_pull() holds there too.
std::optional<Quantity> photon_polarisation(const Quantity& radiative,
                                            const Quantity& semileptonic);

/// The inverse: \f$\mathcal A'_{ud} = \frac43\,\mathcal A_{ud}/\lambda_\gamma\f$.
/// \throws InputError if `polarisation` is zero
Quantity semileptonic_asymmetry(const Quantity& radiative, const Quantity& polarisation);

/// The test of \f$\lambda_\gamma = 1\f$, with no division: \f$\mathcal A'_{ud} -
/// \frac43\mathcal A_{ud}\f$ in standard deviations, which is their tension() with a sign.
/// \throws InputError as tension() does
double photon_polarisation_pull(const Quantity& radiative, const Quantity& semileptonic);

}  // namespace recharm
