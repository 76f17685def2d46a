/// \file
/// The residuals of a least-squares fit, and their numerical derivatives.
#pragma once

#include "lib/base/minimise/chi_square.h"
#include "lib/base/minimise/valley.h"

namespace recharm::fitting {

struct Jacobian {
  /// Of the residuals, with a column for each unknown. That is zero if the unknown is fixed, or no
  /// step shows an effect above the rounding.
  MatrixXd slopes;
  VectorXd relative_errors;
};

/// The whitened differences between a model and the data, whose squares add up to \f$\chi^2\f$.
/// It keeps references to its arguments.
class Residuals {
 public:
  /// \throws InputError if the data or their errors are malformed
  Residuals(const Unknowns& unknowns, const Measurements& data, const Prediction& model,
            double model_precision);

  const Unknowns& unknowns() const { return unknowns_; }
  Eigen::Index size() const { return values_.size(); }

  /// \throws InputError unless the model gives one prediction per data point
  VectorXd predictions(const VectorXd& point) const;
  VectorXd at(const VectorXd& point) const { return whiten(predictions(point) - values_); }
  double chi2(const VectorXd& point) const { return at(point).squaredNorm(); }

  /// Differences at two steps, extrapolated to step 0 (Richardson). The step is searched for, since
  /// the size of a parameter says little about the scale on which the model changes.
  Jacobian jacobian(const VectorXd& point) const;

  /// The length of the noise that rounding leaves in the residuals near `point`.
  double noise(const VectorXd& point, const MatrixXd& slopes) const;

 private:
  struct Trial {
    VectorXd slope;
    double relative_error = HUGE_VAL;
    bool is_too_long = false;
  };

  VectorXd whiten(const VectorXd& differences) const;
  // The typical length of whiten(d) for independent elements of these sizes.
  double whitened_noise(const VectorXd& sizes) const {
    return sizes.cwiseProduct(amplification_).norm();
  }
  Trial try_step(VectorXd point, const VectorXd& centre, Eigen::Index index, double step) const;
  Trial best_step(const VectorXd& point, const VectorXd& centre, Eigen::Index index) const;

  const Unknowns& unknowns_;
  const Prediction& model_;
  double model_precision_;
  VectorXd values_;
  VectorXd errors_;
  MatrixXd whitening_;  // Acts on pulls; empty if they are independent.
  VectorXd amplification_;
};

}  // namespace recharm::fitting
