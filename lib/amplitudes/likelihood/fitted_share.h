/// \file
/// The statistical errors of fit fractions.
#pragma once

#include "lib/amplitudes/likelihood/fit.h"
#include "lib/amplitudes/likelihood/rate.h"

namespace recharm {

/// To first order.
double error_of(const Sloped& number, const Matrix& covariance);

/// A share with its statistical error. It has none if the fit has a flat direction, or if its own
/// free couplings have none.
Fitted fitted_share(MeanRate& whole_phase_space, const Share& share, const Minimum& minimum);

}  // namespace recharm
