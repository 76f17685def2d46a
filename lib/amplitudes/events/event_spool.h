/// \file
/// Keeps the events of a large file for further passes.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "lib/amplitudes/events/event_stream.h"
#include "lib/base/io/descriptor.h"

namespace recharm {

/// All but the last few megabytes go to a file in `$TMPDIR` that has no name, and so vanishes
/// however the program ends. What that file cannot take stays in memory. Reading it is far quicker
/// than to parse the events again, and works for standard input too.
class EventSpool final : public EventStream {
 public:
  explicit EventSpool(std::string name) : EventStream(std::move(name)) {}

  /// \pre All parts carry the same columns.
  void append(const Events& part);

  std::size_t batch_count() const override { return batches_for(size_); }
  /// \throws std::system_error if the file cannot be read back
  Events batch(std::size_t index) const override;

 private:
  bool move_to_file();
  void read_back(std::size_t offset, std::span<std::byte> bytes) const;

  // Event by event, each number as a double.
  Descriptor file_;
  std::size_t in_file_ = 0;  // Bytes.
  std::vector<double> rest_;
  bool has_room_ = true;

  Events first_;  // One event, which shows what they carry.
  std::size_t width_ = 0;
  std::size_t size_ = 0;
};

/// A copy of `source` in a spool, with each batch changed in its turn.
SharedStream spooled(const EventStream& source, const std::function<void(Events&)>& change);

}  // namespace recharm
