/// \file
/// How well a yield fit describes its data.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "lib/yields/fit/yield_fit.h"

namespace recharm::tagging {

/// A fit with a smaller p-value is called poor.
inline constexpr double poor_p_value = 1e-3;

struct Goodness {
  double chi2 = 0;
  int ndf = 0;
  std::optional<double> p_value;  ///< None without a degree of freedom.
  /// The first bin in which the fit expects fewer than no events, and the sum of all such.
  std::optional<Cell> negative_bin;
  double negative_events = 0;
  /// An end of a range that has no event, though the fit expects twenty: the sign of a cut.
  std::optional<Cell> empty_end;

  bool is_poor() const { return p_value && *p_value < poor_p_value; }
};

/// Pearson's \f$\chi^2 = \sum_i (n_i - \mu_i)^2/\mu_i\f$ in `bins` bins on each axis, with
/// neighbours merged until they expect five events. Each free parameter takes one degree of freedom.
///
/// With weights or templates the variances are those of bin_variances.h. Then, and where merging leaves
/// fewer than 20 bins, the fit is far from minimising that sum, which is done to first order.
Goodness goodness_of(Mixture& mixture, const Sample& sample, const YieldFit& fit, std::size_t bins);

/// Why the yields of a fit mean nothing, though it may have converged: it is no better than a flat
/// model where that is wrong too, one stray event steers it, or its density is negative.
std::vector<Problem> misfits_of(Mixture& mixture, const Sample& sample, const YieldFit& fit,
                                const Goodness& goodness);

}  // namespace recharm::tagging
