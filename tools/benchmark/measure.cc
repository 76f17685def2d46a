#include "tools/benchmark/measure.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include <malloc.h>
#include <sys/wait.h>

#include "lib/base/io/descriptor.h"
#include "lib/base/numerics/parallel.h"

namespace recharm::benchmark {
namespace {

// What the preparation has freed again is not to count.
void forget_peak_memory() {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5;
}

double peak_megabytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) return kibibytes * 1.024e-3;
  }
  throw std::runtime_error("/proc/self/status gives no peak of the memory");
}

bool send_cost(const Stage& stage, const Descriptor& pipe) {
  try {
    Work work;
    with_threads(1, [&] { work = stage.prepare(); });
    forget_peak_memory();
    Cost cost{time_of(work, 1)};
    cost.megabytes = peak_megabytes();
    cost.two_threads = time_of(work, 2);
    return pipe.write({reinterpret_cast<const char*>(&cost), sizeof cost});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return false;
  }
}

}  // namespace

Timing time_of(const Work& work, int threads) {
  std::array<double, repeats> seconds{};
  with_threads(threads, [&] {
    for (double& one : seconds) {
      const auto start = std::chrono::steady_clock::now();
      work();
      one = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
  });
  std::ranges::sort(seconds);
  return {seconds[repeats / 2], seconds.front()};
}

Cost cost_of(const Stage& stage) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe can be made");
  const Descriptor from_child(ends[0]);
  Descriptor to_parent(ends[1]);
  const pid_t child = fork();
  if (child == 0) std::_Exit(send_cost(stage, to_parent) ? 0 : 1);
  to_parent.close();
  Cost cost;
  const bool has_arrived = read(from_child.number(), &cost, sizeof cost) == sizeof cost;
  waitpid(child, nullptr, 0);
  if (!has_arrived) throw std::runtime_error("the stage " + stage.key + " failed");
  return cost;
}

}  // namespace recharm::benchmark
