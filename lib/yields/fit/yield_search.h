/// \file
/// The best minimum of a yield fit, from several starts.
#pragma once

#include <vector>

#include "lib/yields/fit/yield_fit.h"
#include "lib/yields/fit/yield_likelihood.h"

namespace recharm::tagging {

/// Tries the given start, each guess at the peak, and random starts round those, in quick binned
/// fits. All that come near the best start a fit of `likelihood`. No free yield is negative yet.
/// \param[out] nominal the parameters with their true bounds, at the first start
/// \throws InputError as fit_yields() does
YieldFit search_minimum(YieldLikelihood& likelihood, const Sample& sample,
                        const YieldOptions& options, std::vector<Unknown>& nominal);

}  // namespace recharm::tagging
