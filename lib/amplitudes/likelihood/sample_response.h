/// \file
/// How the gradient of one sample's likelihood answers to its accepted events and to its purity.
///
/// The gradient is \f$g = -\sum_i w_i f_i\,(\partial \ln I_i - \partial \ln\langle I\rangle)\f$,
/// where f is the signal's share of the density at an event. The accepted events enter through
/// \f$\partial\ln\langle I\rangle\f$, and like the purity through f.
#pragma once

#include <cstddef>

#include "lib/amplitudes/likelihood/sample_likelihood.h"

namespace recharm {

class SampleResponse {
 public:
  /// `term` must outlive it.
  SampleResponse(SampleLikelihood& term, Vector point);

  const AcceptedEvents& accepted() const { return *term_->accepted(); }
  std::size_t data_size() const { return term_->events().data_size; }

  /// \f$\partial g/\partial P\f$, for a purity below 1.
  Vector to_purity(double purity) const;

  /// What each of some accepted events adds to g, times the sum of the weights of all. They add up
  /// to zero. It fills a column for each unknown, from `first_column` on.
  void fill_effects(Events batch, Columns& effects, std::size_t first_column) const;

 private:
  const SampleLikelihood* term_;
  Vector point_;
  Densities densities_;
  // Sums over the fitted events, with their scaled weights.
  double signal_ = 0;        // Of f.
  double floor_weight_ = 0;  // Of 1, over the floor.
  Vector not_signal_;        // Of the score times 1 - f.
  Vector background_;        // Of the score times the background's share, without the floor.
  Vector subtracted_;        // Of the score, over what is subtracted.
  Vector floor_;             // Of the score, over the floor.
};

}  // namespace recharm
