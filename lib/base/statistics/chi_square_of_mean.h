/// \file
/// The arithmetic of a weighted average. average() is the way in.
#pragma once

#include <vector>

#include "lib/base/minimise/vectors.h"
#include "lib/base/numbers/quantity.h"

namespace recharm::fitting {

/// The \f$\chi^2\f$ of items as a function of their mean, and the errors with which they enter.
/// Values are counted from the most precise one, so that their common digits cost no precision.
class ChiSquareOfMean {
 public:
  /// \param correlations empty for none, which keeps the work linear in the items
  /// \throws InputError for items that are fully correlated
  ChiSquareOfMean(const std::vector<Quantity>& items, const Matrix& correlations);

  double origin() const { return origin_; }
  const Vector& offsets() const { return offsets_; }
  bool has_asymmetric_errors() const;

  /// \f$V^{-1} 1 / (1^T V^{-1} 1)\f$.
  Vector weights(const Vector& errors) const;
  /// \f$(1^T V^{-1} 1)^{-1/2}\f$.
  double error_of_mean(const Vector& errors) const;
  /// \param mean counted from origin()
  double chi2(double mean, const Vector& errors) const;

  /// The error of each item on the side that faces the lowest point of \f$\chi^2\f$.
  /// \throws InputError if one is zero
  Vector facing_errors() const;
  /// The errors of pdg_average().
  /// \throws InputError as facing_errors() does; NumericalError if the mean does not settle
  Vector interpolated_errors() const;

 private:
  Vector whiten(Vector differences, const Vector& errors) const;
  Vector independent_pulls(double mean, const Vector& errors) const;
  double lowest_point() const;
  Vector errors_above(double mean) const;
  Vector errors_interpolated_at(double mean) const;

  Matrix whitening_;  // Empty if the items are uncorrelated.
  std::vector<Uncertainty> sides_;
  double origin_ = 0;
  Vector offsets_;
};

/// \throws InputError if `error`, the side of the item at `index` that faces the others, is zero
void require_facing_error(double error, std::size_t index);

}  // namespace recharm::fitting
