/// \file
/// A hash for the keys by which equal parts of formulas are found.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace recharm {

struct WordHash {
  template <std::size_t size>
  std::size_t operator()(const std::array<std::uint64_t, size>& words) const noexcept {
    std::uint64_t hash = 0;
    // Knuth's multiplier, with the high bits folded back.
    for (const std::uint64_t word : words) hash = (hash ^ hash >> 32U ^ word) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32U;
  }
};

}  // namespace recharm
