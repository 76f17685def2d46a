/// \file
/// The errors of fit_angles(), whose header gives the formula.
#pragma once

#include <array>
#include <vector>

#include "lib/fit/angular_mode.h"

namespace recharm {

/// Rows and columns are \f$\mathcal A'_{ud}\f$, \f$d_+\f$, \f$d_-\f$ and \f$F_L\f$. The rank is 3.
using AngularCovariance = std::array<std::array<double, 4>, 4>;

namespace fitting {

/// \throws NumericalError if the result is not finite
AngularCovariance angular_covariance(const std::vector<AngularMode>& modes,
                                     const AngularDistribution& fitted);

}  // namespace fitting
}  // namespace recharm
