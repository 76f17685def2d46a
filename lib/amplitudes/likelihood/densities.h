/// \file
/// The probability density of each event of a fit.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <utility>

#include "lib/amplitudes/likelihood/event_pieces.h"

namespace recharm {

/// The derivatives of \f$\ln p\f$ at the events, with a column for each unknown.
class Scores {
 public:
  using Add = std::function<void(std::size_t first, Columns& scores, std::span<double> sums)>;

  Scores(std::shared_ptr<const EventPieces> pieces, Program program)
      : pieces_(std::move(pieces)), program_(std::move(program)) {}

  /// At `count` events from `first` on.
  Columns operator()(std::size_t first, std::size_t count) const;
  /// As EventPieces::sum().
  Vector sum(std::size_t begin, std::size_t end, std::size_t size, const Add& add) const;

 private:
  std::shared_ptr<const EventPieces> pieces_;
  Program program_;
};

/// The density p of Sample at each of its events, at one point of a fit. Making it visits no event.
class Densities {
 public:
  /// \param mean_rate over the accepted events, at `point`
  Densities(std::shared_ptr<const EventPieces> pieces, const Waves& waves, const Vector& point,
            const Sloped& mean_rate);

  const FittedEvents& events() const { return pieces_->events(); }

  /// \f$-\sum_i w_i \ln p_i\f$, with the weights times FittedEvents::scale.
  Sloped negative_log_likelihood() const { return by_unknowns(local_sum()); }
  std::vector<double> values() const;
  Scores scores() const;

  /// The local parameters of DensityPrograms.
  const Vector& local_point() const { return local_; }
  /// The negative log-likelihood, with its derivatives by those.
  Sloped local_sum() const;
  /// Its second derivatives, from one pass over the events.
  Matrix local_hessian() const;
  /// The same number with its derivatives by the unknowns.
  Sloped by_unknowns(const Sloped& local) const;

 private:
  std::shared_ptr<const EventPieces> pieces_;
  Coefficients coefficients_;  // Scaled by the normalisation.
  Vector rate_slopes_;         // Of the logarithm of the mean rate.
  std::vector<std::size_t> unknowns_of_shapes_;
  Vector local_;
  Vector parameters_;  // Those that all programs take.
};

}  // namespace recharm
