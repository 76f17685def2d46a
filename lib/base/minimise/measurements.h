/// \file
/// Measured values with their errors or their covariance.
#pragma once

#include <vector>

namespace recharm {

/// The data of a \f$\chi^2\f$ fit. Messages count its points from 1.
class Measurements {
 public:
  /// \throws InputError if there is no value, if the sizes differ, if a value is not finite, or if
  ///   an error is not positive and finite
  static Measurements with_errors(std::vector<double> values, std::vector<double> errors);

  /// \param covariance a list of rows
  /// \throws InputError as with_errors() does, or unless the matrix is symmetric positive definite
  static Measurements with_covariance(std::vector<double> values,
                                      const std::vector<std::vector<double>>& covariance);

  const std::vector<double>& values() const { return values_; }

  /// \f$L^{-1} d\f$, where \f$V = L L^T\f$: its squares add up to \f$d^T V^{-1} d\f$.
  std::vector<double> whiten(std::vector<double> differences) const;

  /// The typical length of whiten(d) for independent \f$d_i\f$ of these sizes.
  double whitened_noise(const std::vector<double>& sizes) const;

 private:
  Measurements(std::vector<double> values, std::vector<double> errors);

  std::vector<double> values_;
  std::vector<double> errors_;
  std::vector<std::vector<double>> whitening_;  // Acts on pulls; empty if they are independent.
  std::vector<double> amplification_;           // The length of each of its columns.
};

}  // namespace recharm
