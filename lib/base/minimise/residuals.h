/// \file
/// The residuals of a least-squares fit, and their numerical derivatives.
#pragma once

#include "lib/base/minimise/chi_square.h"
#include "lib/base/minimise/valley.h"

namespace recharm::fitting {

struct Jacobian {
  /// Of the residuals, by each unknown. All zero if that is fixed, or no step shows an effect above
  /// the rounding.
  Matrix slopes;
  Vector relative_errors;
};

/// The whitened differences between a model and the data, whose squares add up to \f$\chi^2\f$.
/// It keeps references to its arguments.
class Residuals {
 public:
  Residuals(const Unknowns& unknowns, const Measurements& data, const Prediction& model,
            double model_precision)
      : unknowns_(unknowns), data_(data), model_(model), model_precision_(model_precision) {}

  const Unknowns& unknowns() const { return unknowns_; }
  std::size_t size() const { return data_.values().size(); }

  /// \throws InputError unless the model gives one prediction per data point
  Vector predictions(const Vector& point) const;
  Vector at(const Vector& point) const;
  double chi2(const Vector& point) const;

  /// Differences at two steps, extrapolated to step 0 (Richardson). The step is searched for, since
  /// the size of a parameter says little about the scale on which the model changes.
  Jacobian jacobian(const Vector& point) const;

  /// The length of the noise that rounding leaves in the residuals near `point`.
  double noise(const Vector& point, const Matrix& slopes) const;

 private:
  struct Trial;

  Trial try_step(Vector point, const Vector& centre, std::size_t index, double step) const;
  Trial best_step(const Vector& point, const Vector& centre, std::size_t index) const;

  const Unknowns& unknowns_;
  const Measurements& data_;
  const Prediction& model_;
  double model_precision_;
};

}  // namespace recharm::fitting
