/// \file
/// Intervals from the profile likelihood.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/base/minimise/minimise.h"

namespace recharm {

/// Where the objective, minimised over all other unknowns, has risen by `rise`. For n standard
/// deviations that is \f$-\Delta\ln L = n^2/2\f$.
/// \throws NumericalError that names the unknown, if a fit on the way fails or finds a lower
///   minimum
ProfileInterval profile_interval(Objective& objective, const std::vector<Unknown>& unknowns,
                                 const Minimum& minimum, std::size_t unknown, double rise = 0.5);

}  // namespace recharm
