/// \file
/// The events that a likelihood is normalised on.
#pragma once

#include <memory>
#include <optional>

#include "lib/io/error.h"
#include "lib/likelihood/sample.h"
#include "lib/model/cuts.h"
#include "lib/model/point_sets.h"

namespace recharm {

/// The accepted events of a Sample, or else the model's own integration points: outside the vetoes,
/// and each with a weight.
class AcceptedEvents final : public EventStream {
 public:
  /// \throws InputError for events of another decay, for a veto that is not valid, and as batch()
  ///   does
  AcceptedEvents(const Sample& sample, const IntegrationOptions& options);

  std::size_t batch_count() const override { return source_->batch_count(); }
  /// \throws InputError that names a negative weight
  Events batch(std::size_t index) const override;
  std::size_t fair_batches(std::size_t events) const override {
    return source_->fair_batches(events);
  }

  /// Their number if they are integration points with no veto, and otherwise 0.
  std::size_t points_of_whole_space() const { return points_of_whole_space_; }
  /// The weighted mean of Events::backgrounds, if they have any.
  std::optional<double> mean_background() const { return mean_background_; }
  /// The background's density at each of `events`, over that mean. It is 1 if either has none.
  std::vector<double> background_densities(const Events& events) const;

 private:
  AcceptedEvents(const Sample& sample, const std::shared_ptr<const PointSets>& points);

  SharedStream source_;
  std::size_t points_of_whole_space_;
  std::optional<EventFilter> vetoes_;
  std::optional<double> mean_background_;
};

using SharedAccepted = std::shared_ptr<const AcceptedEvents>;

/// The place of one of `events`, which came from `file`.
Location place_of(const Events& events, std::size_t event, const std::string& file);
/// The same for a row of one batch.
Location place_of(const EventStream& events, std::size_t batch, std::size_t row);

}  // namespace recharm
