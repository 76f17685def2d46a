/// \file
/// The events that a likelihood is normalised on.
#pragma once

#include <memory>
#include <optional>

#include "lib/likelihood/sample.h"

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

  /// The weighted mean of Events::backgrounds, if they have any.
  std::optional<double> mean_background() const { return mean_background_; }
  /// The background's density at each of `events`, over that mean. It is 1 if either has none.
  std::vector<double> background_densities(const Events& events) const;

 private:
  AcceptedEvents(const Sample& sample, SharedStream source);

  SharedStream source_;
  std::optional<EventFilter> vetoes_;
  std::optional<double> mean_background_;
};

using SharedAccepted = std::shared_ptr<const AcceptedEvents>;

}  // namespace recharm
