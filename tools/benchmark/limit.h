/// \file
/// How near the two inner loops come to what the processor's arithmetic allows.
#pragma once

#include <cstddef>

namespace recharm::benchmark {

/// On one thread, with the events in the cache. Times are in nanoseconds, for one event.
struct Limit {
  // One operation in a loop of nothing else.
  double fused_product = 0;
  double division = 0;
  double square_root = 0;

  /// One of the inner loops.
  struct Loop {
    std::size_t operations = 0;
    std::size_t divisions = 0;
    std::size_t square_roots = 0;
    double time = 0;
    double least_time =
        0;  ///< That of the divider, or of all else as fused products if that is more.
  };
  Loop amplitudes;
  Loop matrix;
};

Limit measured_limit();

}  // namespace recharm::benchmark
