#include "lib/base/numerics/in_order.h"

#include <atomic>
#include <exception>

#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

namespace recharm {
namespace {

Finish rethrowing() {
  return [failure = std::current_exception()] { std::rethrow_exception(failure); };
}

}  // namespace

void run_in_order(const std::function<Task()>& next) {
  // No exception is left to oneTBB, which would cancel the loops within the tasks halfway.
  std::atomic<bool> is_over = false;
  std::exception_ptr failure;
  const auto begin = [&](tbb::flow_control& control) -> Task {
    try {
      if (Task task = is_over ? nullptr : next()) return task;
    } catch (...) {
      is_over = true;
      return [finish = rethrowing()] { return finish; };
    }
    control.stop();
    return nullptr;
  };
  const auto work = [](const Task& task) {
    try {
      return task();
    } catch (...) {
      return rethrowing();
    }
  };
  const auto end = [&](const Finish& finish) {
    try {
      if (!failure) finish();
    } catch (...) {
      failure = std::current_exception();
      is_over = true;
    }
  };
  using Mode = tbb::filter_mode;
  tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                         tbb::make_filter<void, Task>(Mode::serial_in_order, begin) &
                             tbb::make_filter<Task, Finish>(Mode::parallel, work) &
                             tbb::make_filter<Finish, void>(Mode::serial_in_order, end));
  if (failure) std::rethrow_exception(failure);
}

}  // namespace recharm
