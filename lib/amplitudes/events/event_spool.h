/// \file
/// Keeps the events of a large file for further passes.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "lib/amplitudes/events/event_stream.h"
#include "lib/base/io/scratch.h"

namespace recharm {

/// Events in a Scratch. That is far quicker than to parse them again, and works for standard input
/// too.
class EventSpool final : public EventStream {
 public:
  explicit EventSpool(std::string name) : EventStream(std::move(name)) {}

  /// \pre All parts carry the same columns.
  void append(const Events& part);

  std::size_t batch_count() const override { return batches_for(size_); }
  Events batch(std::size_t index) const override;

 private:
  Scratch scratch_;  // Event by event, each number as a double.
  Events first_;     // One event, which shows what they carry.
  std::size_t width_ = 0;
  std::size_t size_ = 0;
};

}  // namespace recharm
