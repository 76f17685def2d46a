/// \file
/// The best minimum of a yield fit, from several starts.
#pragma once

#include "lib/yields/fit/yield_fit.h"
#include "lib/yields/fit/yield_likelihood.h"

namespace recharm::yields {

/// Tries the given start, each guess at the peak, and random starts round those, in quick binned
/// fits. All that come near the best start a fit of `likelihood`. No free yield is negative yet.
/// \throws InputError as fit_mixture() does
YieldFit search_minimum(YieldLikelihood& likelihood, const YieldOptions& options);

}  // namespace recharm::yields
