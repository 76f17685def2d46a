/// \file
/// Time and memory.
#pragma once

#include "tools/benchmark/stages.h"

namespace recharm::benchmark {

inline constexpr int repeats = 5;

/// In seconds on the clock.
struct Timing {
  double median = 0;
  double least = 0;
};

Timing time_of(const Work& work, int threads);

struct Cost {
  Timing one_thread;
  Timing two_threads;
  /// The most that the process held during the work on one thread, with all that it started from.
  double megabytes = 0;
};

/// Measured in a process of its own, so that no stage inherits the memory of another.
/// \pre This process has started no thread.
/// \throws std::runtime_error if the stage fails
Cost cost_of(const Stage& stage);

}  // namespace recharm::benchmark
