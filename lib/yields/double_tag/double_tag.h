/// \file
/// The double-tag method: one D of a pair is found in a tag mode, and the signal beside it.
#pragma once

#include <vector>

#include "lib/base/numbers/quantity.h"

namespace recharm {

struct TagMode {
  Quantity yield;              ///< Of single tags.
  Quantity signal_efficiency;  ///< The double-tag efficiency over the single-tag one.
};

/// \f$\bar\epsilon = \sum_i N_i\,\epsilon_i / \sum_i N_i\f$.
/// It is defined below Eq. (1) of arXiv:2403.10877 and of arXiv:2503.02196.
/// \throws InputError if there is no mode
Quantity mean_signal_efficiency(const std::vector<TagMode>& modes);

/// \f$\mathcal B = N_{DT} / (N_{ST}\,\bar\epsilon)\f$. Branching fractions of sub-decays that the
/// efficiency leaves out are still in the result.
/// This is Eq. (1) of arXiv:2403.10877 and of arXiv:2503.02196.
Quantity double_tag_branching_fraction(const Quantity& double_tags, const Quantity& single_tags,
                                       const Quantity& efficiency);

/// The signal s below which lies `level` of the posterior, for a prior that is flat from zero up.
///
/// A yield N ± σ stands for n = σ² events on a known background b = σ² − N, whose likelihood is
/// \f$(s + b)^n e^{-s}\f$. That is Gaussian for a large σ, and gives 2.30 at 90 % for no event. An
/// error below \f$\sqrt N\f$ is raised to that.
/// \param scale_error the relative error of what the limit will be divided by. The posterior is
///   averaged over a log-normal factor of that width.
double count_limit(const Estimate& yield, double scale_error, double level);

}  // namespace recharm
