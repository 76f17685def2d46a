/// \file
/// Picks events from a sample of any size, many times over.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "lib/amplitudes/events/event_stream.h"

namespace recharm {

/// It keeps one number for each event, and reads the events themselves as they are picked.
class Picker {
 public:
  /// For each event of a batch, a number that its chance follows. None is negative.
  using Chances = std::function<std::vector<double>(const Events& batch)>;

  Picker(SharedStream events, const Chances& chances);

  /// The sum of the chances.
  double total() const { return ends_.back(); }
  std::size_t size() const;

  /// One event for each lot between 0 and 1. They have no weights.
  /// \pre total() is positive.
  Events operator()(std::vector<double> lots) const;

 private:
  SharedStream events_;
  std::vector<std::vector<double>> sums_;  // Running, within each batch.
  std::vector<double> ends_;               // Running over the batches, from 0.
};

/// A bootstrap replica: as many events, each picked at random with its own weight. Its sums scatter
/// about those of `events` as those do about the truth.
SharedStream replica_of(SharedStream events, std::uint64_t seed);

}  // namespace recharm
