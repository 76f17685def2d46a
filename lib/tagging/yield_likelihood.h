/// \file
/// The likelihood of a yield fit, binned or unbinned.
#pragma once

#include "lib/fit/objective.h"
#include "lib/tagging/mixture.h"

namespace recharm::tagging {

/// The extended likelihood, \f$-\ln L = \sum_k N_k - \sum_i w_i \ln \mu_i\f$. Here μ is the density
/// of events at an event, or the number expected in a bin. The mixture and the sample must outlive
/// it.
class YieldLikelihood final : public Objective {
 public:
  YieldLikelihood(Mixture& mixture, const Sample& sample);

  /// \f$\sum|w| / \sum w^2\f$. It multiplies the value, which then rises by about 1/2 at one
  /// standard deviation in whatever unit the weights are.
  double scale() const { return scale_; }

  double value(const Vector& point, Vector& gradient) override;
  Matrix information(const Vector& point) override;
  /// The covariance of the gradient from sample to sample, estimated from the squared weights.
  /// It is \f$\sum_i w_i^2\,\nabla\mu_i \nabla\mu_i^T/\mu_i^2\f$, times the square of scale().
  Matrix gradient_covariance(const Vector& point);

  /// \throws InputError with the line of the first event whose density is not positive and finite
  void require_densities(const Vector& point);

 private:
  double expected(const Entry& entry, Vector& slopes);
  Matrix outer_products(const Vector& point, double Weights::* weight, double factor);

  Mixture* mixture_;
  const Sample* sample_;
  double scale_;
};

}  // namespace recharm::tagging
