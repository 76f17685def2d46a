/// \file
/// Threads, from oneTBB. A result does not depend on their number if the work is cut into tasks
/// of a fixed size, each task writes a slot of its own, and the slots are combined in order.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace recharm {

/// Runs `task(0)` to `task(count - 1)`, in any order. If some throw, the caller gets the exception
/// of the first of them.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& task);

/// How many cores the CPU quota of a container is worth, rounded up. Nothing if there is none.
/// oneTBB would start a thread for each core of the host.
/// \param folder where the container sees its control group, of either version
std::optional<int> cores_in_quota(const std::string& folder = "/sys/fs/cgroup");

/// Runs `work` with this many threads at its disposal; 0 means one for each core, but no more
/// than cores_in_quota().
void with_threads(int threads, const std::function<void()>& work);

}  // namespace recharm
