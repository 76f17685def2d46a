/// \file
/// Time and memory.
#pragma once

#include "tools/benchmark/stages.h"

namespace recharm::benchmark {

/// A stage runs so often, or until it has taken `enough_seconds`.
inline constexpr std::size_t repeats = 5;
inline constexpr double enough_seconds = 10;

/// In seconds on the clock.
struct Timing {
  double median = 0;
  double least = 0;
};

Timing time_of(const Work& work, int threads);

/// Runs the program that was built with the benchmark, on as many threads as the caller has.
/// \throws std::runtime_error unless it exits with 0
void run_recharm(std::vector<std::string> arguments);

struct Cost {
  Timing one_thread;
  Timing two_threads;
  /// The most that the process held during the work on one thread, with all that it started from,
  /// or else the most of a program that it ran.
  double megabytes = 0;
};

/// Measured in a process of its own, so that no stage inherits the memory of another.
/// \pre This process has started no thread.
/// \throws std::runtime_error if the stage fails
Cost cost_of(const Stage& stage);

}  // namespace recharm::benchmark
