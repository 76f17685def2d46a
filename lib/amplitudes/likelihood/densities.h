/// \file
/// The probability density of each event of a fit.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

#include "lib/amplitudes/likelihood/fitted_events.h"
#include "lib/amplitudes/likelihood/waves.h"

namespace recharm {

/// The programs that Densities runs. Their inputs are the functions of the waves at the events, and
/// their parameters the Coefficients, so they serve every point and every sample of one model.
struct DensityPrograms {
  explicit DensityPrograms(const Waves& waves);

  std::size_t helicities;
  /// For each helicity the total amplitude, times the weight over the density. Then the weight of the
  /// signal, the weighted logarithm, and the density.
  Program terms;
  Program scores;
};

/// The density p of Sample at each of its events, at one point of a fit.
class Densities {
 public:
  /// \param functions Waves::functions_at() the events
  /// \param mean_rate over the accepted events
  Densities(std::shared_ptr<const FittedEvents> events, std::shared_ptr<const Columns> functions,
            std::shared_ptr<const DensityPrograms> programs, Coefficients coefficients,
            Sloped mean_rate);

  const FittedEvents& events() const { return *events_; }
  /// The same model at other events.
  Densities at(std::shared_ptr<const FittedEvents> events,
               std::shared_ptr<const Columns> functions) const {
    return {std::move(events), std::move(functions), programs_, coefficients_, mean_rate_};
  }

  /// \f$-\sum_i w_i \ln p_i\f$, with the weights times FittedEvents::scale.
  Sloped negative_log_likelihood() const;
  std::vector<double> values() const;
  /// A column for each unknown: the derivatives of \f$\ln p\f$ at `count` events from `first` on.
  Columns scores(std::size_t first, std::size_t count) const;

 private:
  InputColumns inputs() const {
    return {*functions_, {events_->events.weights, events_->background}};
  }

  std::shared_ptr<const FittedEvents> events_;
  std::shared_ptr<const Columns> functions_;
  std::shared_ptr<const DensityPrograms> programs_;
  Coefficients coefficients_;
  Sloped mean_rate_;
  Vector parameters_;  // Of the programs.
};

/// The sum of `part(first, count)` over blocks of the events from `begin` to `end`, in parallel and
/// in a fixed order. Each part has `size` elements.
Vector sum_over_blocks(std::size_t begin, std::size_t end, std::size_t size,
                       const std::function<Vector(std::size_t first, std::size_t count)>& part);

}  // namespace recharm
