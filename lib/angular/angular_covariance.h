/// \file
/// The errors of a binned fit of an AngularDistribution.
#pragma once

#include <array>
#include <vector>

#include "lib/angular/angular_mode.h"

namespace recharm {

/// Rows and columns are \f$\mathcal A'_{ud}\f$, \f$d_+\f$, \f$d_-\f$ and \f$F_L\f$. The rank is 3.
using AngularCovariance = std::array<std::array<double, 4>, 4>;

/// The covariance where the bins expect the \f$\mu_i\f$ of AngularMode::expected() for `fitted`.
/// With the signal's shares \f$s_i\f$ and the total \f$N\f$ of a mode, Poisson counts give to first
/// order
/// \f[ V = I^{-1} + I^{-1}\Big(\sum_{\rm modes} N g g^T\Big) I^{-1}, \qquad
///     I = \sum_i \frac{\nabla\mu_i \nabla\mu_i^T}{\mu_i}, \qquad
///     g = \sum_i \frac{s_i \nabla\mu_i}{\mu_i}. \f]
/// For an unphysical result, the denominators are taken at the edge of the physical range.
/// Backgrounds and efficiencies are taken as exact.
/// \param signals of each mode, if they were fitted too. They are then parameters in \f$I\f$, and
///   \f$V = I^{-1}\f$.
/// \throws NumericalError if the result is not finite
AngularCovariance angular_covariance(const std::vector<AngularMode>& modes,
                                     const AngularDistribution& fitted,
                                     const std::vector<double>& signals = {});

}  // namespace recharm
