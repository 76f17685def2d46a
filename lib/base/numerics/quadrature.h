/// \file
/// Adaptive integration in one variable.
#pragma once

#include <functional>
#include <vector>

#include "lib/base/numerics/estimate.h"

namespace recharm {

/// A narrow structure of an integrand, which an adaptive rule could step over unseen.
struct Peak {
  double position = 0;
  double width = 0;  ///< 0 for a threshold or a kink.
};

struct QuadratureOptions {
  /// There is no absolute tolerance, because no one value suits widths of 1e-15 GeV and
  /// fractions of 1 alike. Where the integrand cancels, this is relative to \f$\int |f|\f$.
  double relative_tolerance = 1e-9;
  std::vector<Peak> peaks;
};

/// \f$\int_{low}^{high} f(x)\,dx\f$ by GSL's adaptive Gauss-Kronrod rule with extrapolation (QAGP).
/// Integrable singularities at the ends are fine. Calls may be nested, and made from any thread.
/// An exception from `f` reaches the caller.
///
/// \throws NumericalError if the tolerance is not met, if `f` or a limit is not finite, or if `f`
///   is zero at every point tried (the sign of a missed peak).
Estimate integrate(const std::function<double(double)>& f, double low, double high,
                   const QuadratureOptions& options = {});

}  // namespace recharm
