/// \file
/// What the finite size of the templates does to a yield fit.
#pragma once

#include "lib/base/minimise/minimise.h"

namespace recharm::yields {

class YieldLikelihood;

struct TemplateErrors {
  /// For each parameter, how far it moves when a bin of a template moves by its error:
  /// \f$-H^{-1}\,\partial^2(-\ln L)/\partial\theta\,\partial p_b\f$, for the pull p of bin b.
  Matrix responses;
  /// A noisy shape suits the data less than the true one, which costs this much of ln L on average,
  /// \f$\frac12\sum_b\partial^2(-\ln L)/\partial p_b^2\f$.
  double loss = 0;
  /// The fit shuns that loss, and so gives such shapes too few events. These steps undo that.
  Vector corrections;

  Matrix covariance() const;
};

/// \param minimum with the inverse of the Hessian as its covariance
TemplateErrors template_errors(YieldLikelihood& likelihood, const Minimum& minimum);

}  // namespace recharm::yields
