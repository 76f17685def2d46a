/// \file
/// Samples that are visited a batch at a time, so that their size costs no memory.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "lib/amplitudes/kinematics/events.h"

namespace recharm {

/// Events that can be visited as often as needed, in any order and from any thread.
class EventStream {
 public:
  /// The most events that a batch has. They fit the second-level cache with room to spare.
  static constexpr std::size_t batch_size = 1024;

  explicit EventStream(std::string name) : file(std::move(name)) {}
  virtual ~EventStream() = default;

  virtual std::size_t batch_count() const = 0;
  /// It may be empty.
  virtual Events batch(std::size_t index) const = 0;

  std::string file;  ///< What messages call them.

 protected:
  static std::size_t batches_for(std::size_t events) {
    return (events + batch_size - 1) / batch_size;
  }
};

using SharedStream = std::shared_ptr<const EventStream>;

/// Events in memory.
struct NamedEvents final : EventStream {
  NamedEvents(Events given, std::string name)
      : EventStream(std::move(name)), events(std::move(given)) {}

  std::size_t batch_count() const override { return batches_for(events.size()); }
  Events batch(std::size_t index) const override;

  Events events;
};

using SharedEvents = std::shared_ptr<const NamedEvents>;

inline SharedEvents shared(Events events, std::string file = "simulated events") {
  return std::make_shared<const NamedEvents>(std::move(events), std::move(file));
}

/// All of a stream in memory.
Events collected(const EventStream& stream);

/// The `size` sums that `add` makes over the batches, which are the same on any number of threads.
std::vector<double> sum_over(
    const EventStream& stream, std::size_t size,
    const std::function<void(const Events& batch, std::span<double> sums)>& add);

/// One event for each lot between 0 and 1, with a probability that follows its weight. The events
/// that are picked have no weights.
/// \pre No weight is negative, and one is positive.
Events picked_by_weight(const EventStream& stream, std::vector<double> lots);

}  // namespace recharm
