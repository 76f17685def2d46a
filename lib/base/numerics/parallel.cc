#include "lib/base/numerics/parallel.h"

#include <atomic>
#include <cmath>
#include <exception>
#include <fstream>
#include <vector>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "lib/base/numerics/interruption.h"
#include "lib/base/numerics/sharing.h"

namespace recharm {
namespace {

Finish rethrowing() {
  return [failure = std::current_exception()] { std::rethrow_exception(failure); };
}

}  // namespace

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& task) {
  Stoppable::check();
  const Sharing alone;
  if (count == 1) {
    task(0);
    return Stoppable::check();
  }
  const std::stop_token* const token = Stoppable::token();
  std::vector<std::exception_ptr> failures(count);
  const auto run = [&](std::size_t index) {
    try {
      if (token != nullptr && token->stop_requested()) return;
      const Stoppable scope(token);
      task(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
  };
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, run); });
  Stoppable::check();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

void run_in_order(const std::function<Task()>& next) {
  const Sharing alone;
  // No exception is left to oneTBB, which would cancel the loops within the tasks halfway.
  std::atomic<bool> is_over = false;
  std::exception_ptr failure;
  const std::stop_token* const token = Stoppable::token();
  const auto begin = [&](tbb::flow_control& control) -> Task {
    try {
      const Stoppable scope(token);
      if (!is_over) Stoppable::check();
      if (Task task = is_over ? nullptr : next()) return task;
    } catch (...) {
      is_over = true;
      return [finish = rethrowing()] { return finish; };
    }
    control.stop();
    return nullptr;
  };
  const auto work = [&](const Task& task) {
    try {
      const Stoppable scope(token);
      return task();
    } catch (...) {
      return rethrowing();
    }
  };
  const auto end = [&](const Finish& finish) {
    try {
      const Stoppable scope(token);
      if (!failure) finish();
    } catch (...) {
      failure = std::current_exception();
      is_over = true;
    }
  };
  using Mode = tbb::filter_mode;
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                           tbb::make_filter<void, Task>(Mode::serial_in_order, begin) &
                               tbb::make_filter<Task, Finish>(Mode::parallel, work) &
                               tbb::make_filter<Finish, void>(Mode::serial_in_order, end));
  });
  if (failure) std::rethrow_exception(failure);
}

std::optional<int> cores_in_quota(const std::string& folder) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
    std::ifstream(folder + "/cpu/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu/cpu.cfs_period_us") >> period;
  }
  if (!(quota > 0 && period > 0)) return std::nullopt;
  return static_cast<int>(std::ceil(quota / period));
}

void with_threads(int threads, const std::function<void()>& work) {
  if (threads <= 0) {
    const std::optional<int> quota = cores_in_quota();
    if (!quota || *quota >= tbb::this_task_arena::max_concurrency()) return work();
    threads = *quota;
  }
  // The limit holds for every user of oneTBB in the process, so it is raised, but never lowered.
  constexpr auto most = tbb::global_control::max_allowed_parallelism;
  std::optional<tbb::global_control> raised;
  if (std::cmp_greater(threads, tbb::global_control::active_value(most)))
    raised.emplace(most, threads);
  tbb::task_arena(threads).execute([&, token = Stoppable::token()] {
    const Stoppable scope(token);
    work();
  });
}

}  // namespace recharm
