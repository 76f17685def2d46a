/// \file
/// The data beside the fitted model, in bins.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/base/document/figure.h"

namespace recharm {

/// What papers plot: the masses of two or more hadrons, and for a semileptonic decay q² and its
/// angles. Each is renamed for a reader, as `m(K- pi+)`.
std::vector<Variable> plotted_variables(const Model& model);

/// A panel for each of those, over the range of the data. Expectations add up to the weight of the
/// data, and the components are each amplitude alone. A pull is by the Poisson deviance unless the
/// events have weights, and NaN where nothing is expected.
std::vector<Panel> projections(const Likelihood& likelihood, std::size_t sample,
                               const Vector& point, std::size_t bins);

}  // namespace recharm
