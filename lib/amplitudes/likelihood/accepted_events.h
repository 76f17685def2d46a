/// \file
/// The events that a likelihood is normalised on.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "lib/amplitudes/likelihood/sample.h"
#include "lib/amplitudes/model/cuts.h"
#include "lib/amplitudes/model/point_sets.h"
#include "lib/base/io/error.h"

namespace recharm {

/// The accepted events of a Sample, or else the model's own integration points: outside the vetoes,
/// and each with a weight, which holds the efficiency of a histogram.
class AcceptedEvents final : public EventStream {
 public:
  /// \throws InputError for events of another decay, for a veto that is not valid, and as batch()
  ///   does
  AcceptedEvents(const Sample& sample, const IntegrationOptions& options);

  std::size_t batch_count() const override {
    return (source_->batch_count() + stride_ - 1) / stride_;
  }
  /// \throws InputError that names a negative weight
  Events batch(std::size_t index) const override;
  /// The same with the vetoed events in their places, and with the weight 0.
  Events batch_with_vetoed(std::size_t index) const;

  /// A fair part of at least about this many events, or all of them.
  AcceptedEvents part(std::size_t events) const;
  /// How many times as many events the whole has.
  double whole_over_part() const { return whole_over_part_; }

  /// Whether they are integration points, which are more even than random events. Their error
  /// shows in the spread of their sets.
  bool are_points() const { return points_ != nullptr; }
  /// The `size` sums that `add` makes over the batches of each set. Events of a file are one set.
  std::vector<std::vector<double>> sums_by_set(
      std::size_t size,
      const std::function<void(std::size_t batch, std::span<double> sums)>& add) const;

  /// Their number if they are integration points with no veto and an even efficiency, and otherwise 0.
  std::size_t points_of_whole_space() const {
    return points_ && !vetoes_ && !shapes_.efficiency ? points_->point_count() : 0;
  }
  /// The weighted mean of Events::backgrounds, if they have any.
  std::optional<double> mean_background() const { return mean_background_; }
  /// The background's density at each of `events`, over that mean. It is 1 if either has none.
  std::vector<double> background_densities(const Events& events) const;
  /// Sets Events::backgrounds, if the sample has a histogram for them.
  void set_backgrounds(Events& events) const;

 private:
  AcceptedEvents(const Sample& sample, SharedStream source);
  Events shaped_batch(std::size_t index) const;

  SharedStream source_;
  std::shared_ptr<const PointSets> points_;  // The same, if it is of that kind.
  std::size_t stride_ = 1;                   // Between the batches of a part of a file.
  double whole_over_part_ = 1;
  std::optional<EventFilter> vetoes_;
  DalitzShapes shapes_;  // With a file of events, its background is relative to them.
  std::optional<double> mean_background_;
};

using SharedAccepted = std::shared_ptr<const AcceptedEvents>;

/// The place of one of `events`, which came from `file`.
Location place_of(const Events& events, std::size_t event, const std::string& file);
/// The same for a row of one batch.
Location place_of(const EventStream& events, std::size_t batch, std::size_t row);

}  // namespace recharm
