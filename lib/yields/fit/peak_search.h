/// \file
/// Finds starting values for the peak of a yield fit.
#pragma once

#include <vector>

#include "lib/yields/shapes/shape.h"

namespace recharm::tagging {

/// Where a fit may look for a peak: up to five windows of any width that stand above their
/// sidebands, the most significant first. The last guess is the fullest bin with the spread of the
/// whole sample, which serves a peak at an end of the range, or one that fills it.
std::vector<PeakGuess> guess_peaks(const Sample& sample);

}  // namespace recharm::tagging
