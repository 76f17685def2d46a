/// \file
/// The best minimum of a yield fit, from several starts.
#pragma once

#include "lib/yields/fit/yield_fit.h"
#include "lib/yields/fit/yield_likelihood.h"

namespace recharm::yields {

/// Where a fit may look for a peak: up to five windows of any width that stand above their
/// sidebands, the most significant first. The last guess is the fullest bin with the spread of the
/// whole sample, which serves a peak at an end of the range, or one that fills it.
std::vector<PeakGuess> guess_peaks(const Sample& sample);

/// Tries the given start, each guess at the peak, and random starts round those, in quick binned
/// fits. All that come near the best start a fit of `likelihood`. No free yield is negative yet.
/// \throws InputError as fit_mixture() does
YieldFit search_minimum(YieldLikelihood& likelihood, const YieldOptions& options);

}  // namespace recharm::yields
