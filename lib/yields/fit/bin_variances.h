/// \file
/// How much the bins of a sample scatter round a true model, with weights and finite templates.
#pragma once

#include <vector>

#include "lib/yields/shapes/mixture.h"

namespace recharm::tagging {

/// \f$\sum w^2/\sum|w|\f$ for each bin of binned(), from all events of a region round it.
///
/// A bin's own few events would make it small whenever the bin falls short, and all events would
/// miss weights that change with the variables. So the range is cut in two for as long as the two
/// parts differ significantly.
Vector typical_weights(const Sample& sample, const BinCounts& counts);

/// \f$\sum|w|\f$ if the weights had the `expected` sum. Times the typical weight, it is the variance
/// of that sum.
inline double magnitudes_for(const Weights& found, double expected) {
  return expected + (found.magnitudes - found.sum);
}

/// What the errors of the templates add to the variance of some cells together. It is scaled from
/// what they expect to what was found, since their own contents would understate it wherever they
/// fall short. Mixture::set() comes first.
double template_variance(Mixture& mixture, const std::vector<Cell>& cells, const Weights& found,
                         double expected);

}  // namespace recharm::tagging
