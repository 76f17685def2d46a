/// \file
/// Threads, from oneTBB. A result does not depend on their number if the work is cut into tasks
/// of a fixed size, each task writes a slot of its own, and the slots are combined in order.
///
/// A thread that waits for its tasks takes up no others, so it may hold a lock meanwhile.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace recharm {

/// Runs `task(0)` to `task(count - 1)`, in any order. If some throw, the caller gets the exception
/// of the first of them.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& task);

/// The last part of a task, which runs after that of the task before.
using Finish = std::function<void()>;
using Task = std::function<Finish()>;

/// Asks `next` for tasks until it gives an empty one, and runs them in parallel. Only a few are under
/// way at a time, so the memory does not grow with their number. An exception ends it, and reaches
/// the caller once the earlier tasks have finished.
void run_in_order(const std::function<Task()>& next);

/// Cuts the numbers below `count` into chunks of `chunk`, and calls `take(make(first, end))` for
/// each: `make` in parallel, and `take` in order.
template <typename Make, typename Take>
void for_each_in_order(std::size_t count, std::size_t chunk, const Make& make, const Take& take) {
  if (count > 0 && count <= chunk) return take(make(0, count));
  std::size_t end = 0;
  run_in_order([&]() -> Task {
    if (end == count) return nullptr;
    const std::size_t first = std::exchange(end, std::min(count, end + chunk));
    return [&, first, end]() -> Finish {
      const auto made = std::make_shared<decltype(make(first, end))>(make(first, end));
      return [&take, made] { take(std::move(*made)); };
    };
  });
}

/// How many cores the CPU quota of a container is worth, rounded up. Nothing if there is none.
/// oneTBB would start a thread for each core of the host.
/// \param folder where the container sees its control group, of either version
std::optional<int> cores_in_quota(const std::string& folder = "/sys/fs/cgroup");

/// Runs `work` with this many threads at its disposal; 0 means one for each core, but no more
/// than cores_in_quota().
void with_threads(int threads, const std::function<void()>& work);

}  // namespace recharm
