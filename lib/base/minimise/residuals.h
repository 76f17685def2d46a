/// \file
/// The residuals of a least-squares fit, and their numerical derivatives.
#pragma once

#include <vector>

#include "lib/base/minimise/chi_square.h"
#include "lib/base/minimise/vectors.h"

namespace recharm::fitting {

/// The derivative of the residuals with respect to one parameter: a column of the Jacobian.
struct Derivative {
  Vector slope;  ///< All zero if no step shows an effect above the rounding.
  double relative_error = 0;
};

/// The whitened differences between a model and the data, whose squares add up to \f$\chi^2\f$.
/// It keeps references to both.
class Residuals {
 public:
  Residuals(const Measurements& data, const FitModel& model, double model_precision)
      : data_(data), model_(model), model_precision_(model_precision) {}

  std::size_t size() const { return data_.values().size(); }

  /// \throws InputError unless the model gives one prediction per data point
  Vector predictions(const Vector& point) const;
  Vector at(const Vector& point) const;
  double chi2(const Vector& point) const;

  /// Central differences at two steps, extrapolated to step 0 (Richardson). The step is searched
  /// for, since the size of a parameter says little about the scale on which the model changes.
  std::vector<Derivative> derivatives(const Vector& point) const;

  /// The length of the noise that rounding leaves in the residuals near `point`.
  double noise(const Vector& point, const std::vector<Derivative>& jacobian) const;

 private:
  struct Difference;

  Difference difference(Vector point, const Vector& centre, std::size_t index, double step) const;
  Derivative derivative(const Vector& point, const Vector& centre, std::size_t index) const;

  const Measurements& data_;
  const FitModel& model_;
  double model_precision_;
};

}  // namespace recharm::fitting
