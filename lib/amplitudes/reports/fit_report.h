/// \file
/// What `fit` prints and draws.
#pragma once

#include <ostream>

#include "lib/amplitudes/likelihood/fit.h"
#include "lib/amplitudes/likelihood/projections.h"
#include "lib/base/document/figure.h"

namespace recharm {

void write_fit(std::ostream& out, const Likelihood& likelihood, const AmplitudeFit& fit);

Figure fit_figure(const Model& model, const AmplitudeFit& fit,
                  const std::vector<FitProjection>& projections);

}  // namespace recharm
