/// \file
/// The weighted average of measurements, and the tension between two.
#pragma once

#include <vector>

#include "lib/base/numbers/quantity.h"

namespace recharm {

/// How one item entered an average.
struct AveragedItem {
  double value = 0;
  double error = 0;             ///< The side that was used.
  double weight = 0;            ///< Weights sum to 1. A strong correlation can make one negative.
  double pull = 0;              ///< (value - mean) / error.
  bool in_scale_factor = true;  ///< Whether its error is within Average::error_ceiling.
};

/// The result of average().
struct Average {
  Quantity mean;  ///< The weighted sum of the items, with their labelled errors and correlations.
  double error = 0;  ///< From the fit, unscaled.
  double chi2 = 0;
  int ndf = 0;
  double p_value = 0;
  /// As the PDG defines it: \f$\max(1, \sqrt{\chi^2/(M - 1)})\f$ of the M items whose errors are
  /// within `error_ceiling`, and 1 if there is only one.
  double scale_factor = 1;
  /// \f$3\sqrt N\f$ times the error that the mean of all N items would have with no correlation.
  double error_ceiling = 0;
  bool has_asymmetric_errors = false;
  std::vector<AveragedItem> items;
};

/// The \f$m\f$ that minimises \f$\chi^2 = p^T R^{-1} p\f$. The pulls are
/// \f$p_i = (x_i - m)/\sigma_i\f$, and \f$R\f$ holds the correlation() of each two items.
///
/// An asymmetric error enters with the side that faces the mean. Iterating on the sides can cycle
/// when items are correlated, so each stretch between two neighbouring values, within which the
/// sides are fixed, is tried instead, and the lowest \f$\chi^2\f$ is kept. If that lies on an
/// item's own value, neither side faces it: the item gets the error between its sides that leaves
/// the mean there.
///
/// \throws InputError for fewer than two items, for an item that is not finite or has no error (on
///   the side needed), and for items that are fully correlated. Items are counted from 1.
/// \throws NumericalError if \f$\chi^2\f$ overflows
Average average(const std::vector<Quantity>& items);
/// The same with a matrix R of the caller's, or an empty one for no correlation. The errors of
/// `mean` do not know of it; `error` does.
/// \throws InputError also if R is not positive definite
Average average(const std::vector<Quantity>& items,
                const std::vector<std::vector<double>>& correlations);

/// The same with the PDG's rule for an asymmetric error. An item enters with its lower side where the
/// mean lies below its error bar, with its upper side where the mean lies above it, and with a
/// linear function of the mean in between. The mean is iterated until it agrees with those errors.
/// An item with only one side enters with that.
/// \throws NumericalError also if the mean does not settle
Average pdg_average(const std::vector<Quantity>& items,
                    const std::vector<std::vector<double>>& correlations);

/// The disagreement in standard deviations: \f$\sqrt{\chi^2}\f$ of the average, in closed form.
/// For symmetric errors it is \f$|a - b|/\sqrt{\sigma_a^2 + \sigma_b^2 - 2\rho\sigma_a\sigma_b}\f$.
/// One of the two may be exact; the other then enters with the side of its error that faces it.
/// \throws InputError if both are exact, if their difference has no error, or if one is not finite
///   or lacks the side that is needed
double tension(const Quantity& a, const Quantity& b);

}  // namespace recharm
