/// \file
/// A range of real numbers.
#pragma once

#include <cmath>

namespace recharm {

/// A closed interval; an end may be infinite.
struct Interval {
  double low = 0;
  double high = 0;

  /// Its middle, or its only finite end.
  double anchor() const {
    return std::isinf(low) ? high : std::isinf(high) ? low : (low + high) / 2;
  }
  bool contains(double x) const { return x >= low && x <= high; }
  bool overlaps(const Interval& other) const { return low <= other.high && other.low <= high; }
};

inline constexpr Interval unbounded{-HUGE_VAL, HUGE_VAL};

}  // namespace recharm
