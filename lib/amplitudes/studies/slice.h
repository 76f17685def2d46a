/// \file
/// The share of a study that one job of a batch system makes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// Every `count`th toy, from the `number`th on. `1/1` is the whole.
struct Slice {
  std::size_t number = 1;  ///< From 1 to `count`.
  std::size_t count = 1;

  /// \param index of a toy, from 0
  bool has(std::size_t index) const { return index % count == number - 1; }
  /// Its indices among `total` toys. There may be none.
  std::vector<std::size_t> indices(std::size_t total) const;

  bool operator==(const Slice&) const = default;
};

/// As `3/10`.
std::string to_string(const Slice& slice);
/// \throws InputError unless `text` is I/N with I from 1 to N
Slice parse_slice(std::string_view text);

}  // namespace recharm
