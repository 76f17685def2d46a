/// \file
/// The timings of another program, which the benchmark's are held against.
#pragma once

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <string>

namespace recharm::benchmark {

struct Peer {
  struct Cost {
    std::array<std::optional<double>, 2> seconds;  ///< On one thread and on two.
    bool is_unfinished = false;                    ///< It was stopped after that time.
    std::optional<double> megabytes;
  };

  std::string name;
  std::string settings;
  std::map<std::string, Cost> costs;  ///< By stage.
};

/// Where and when a measurement is made.
struct Occasion {
  static Occasion here_and_now();

  std::string machine;  ///< Linux's `boot_id`.
  std::chrono::system_clock::time_point time;
};

/// \param text JSON or YAML, as docs/performance.md describes it
/// \throws InputError with file and line, also for timings of another machine, or more than three
///   hours before `now`
Peer parse_peer(const std::string& text, const std::string& file, const Occasion& now);

}  // namespace recharm::benchmark
