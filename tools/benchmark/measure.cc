#include "tools/benchmark/measure.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "lib/base/io/descriptor.h"
#include "lib/base/numerics/job_queue.h"
#include "lib/base/numerics/parallel.h"

namespace recharm::benchmark {
namespace {

// What the preparation has freed again is not to count.
void forget_peak_memory() {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5;
}

double peak_megabytes() {
  if (rusage children{}; getrusage(RUSAGE_CHILDREN, &children) == 0 && children.ru_maxrss > 0)
    return static_cast<double>(children.ru_maxrss) * 1.024e-3;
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
  std::vector<double> seconds;
  with_threads(threads, [&] {
    for (double total = 0; seconds.size() < repeats && total < enough_seconds;) {
      const auto start = std::chrono::steady_clock::now();
      work();
      total += seconds.emplace_back(
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
  });
  std::ranges::sort(seconds);
  return {seconds[seconds.size() / 2], seconds.front()};
}

void run_recharm(std::vector<std::string> arguments) {
  // Bazel puts it two folders above this program.
  const std::filesystem::path own = std::filesystem::read_symlink("/proc/self/exe");
  arguments.insert(arguments.begin(), own.parent_path() / "../../recharm");
  arguments.insert(arguments.end(), {"--threads", std::to_string(thread_count())});
  std::vector<char*> words = transformed(arguments, [](std::string& word) { return word.data(); });
  words.push_back(nullptr);
  posix_spawn_file_actions_t quiet{};
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = posix_spawn(&child, words.front(), &quiet, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
  if (status == 0) waitpid(child, &status, 0);
  if (status != 0) throw std::runtime_error("recharm " + arguments[1] + " has failed");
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
