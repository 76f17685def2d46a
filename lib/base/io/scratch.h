/// \file
/// Bytes that are kept for the length of a run, but not in memory.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "lib/base/io/descriptor.h"

namespace recharm {

/// All but the last few megabytes go to a file in `$TMPDIR` that has no name, and so vanishes
/// however the program ends. What that file cannot take stays in memory.
class Scratch {
 public:
  void append(std::span<const std::byte> bytes);
  /// It may run on several threads at once.
  /// \throws std::system_error if the file cannot be read back
  void read(std::size_t offset, std::span<std::byte> bytes) const;

 private:
  bool move_to_file();

  Descriptor file_;
  std::size_t in_file_ = 0;
  std::vector<std::byte> rest_;
  bool has_room_ = true;
};

}  // namespace recharm
