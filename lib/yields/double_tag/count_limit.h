/// \file
/// An upper limit on a branching fraction from a yield that is compatible with zero.
#pragma once

#include "lib/base/numerics/estimate.h"

namespace recharm::tagging {

/// The signal s below which lies `level` of the posterior, for a prior that is flat from zero up.
///
/// A yield N ± σ stands for n = σ² events on a known background b = σ² − N, whose likelihood is
/// \f$(s + b)^n e^{-s}\f$. That is Gaussian for a large σ, and gives 2.30 at 90 % for no event. An
/// error below \f$\sqrt N\f$ is raised to that.
/// \param scale_error the relative error of what the limit will be divided by. The posterior is
///   averaged over a log-normal factor of that width.
double upper_limit(const Estimate& yield, double scale_error, double level);

}  // namespace recharm::tagging
