/// \file
/// Parallel tasks whose ends run in order, for work that streams.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

namespace recharm {

/// The last part of a task, which runs after that of the task before.
using Finish = std::function<void()>;
using Task = std::function<Finish()>;

/// Asks `next` for tasks until it gives an empty one, and runs them in parallel. Only a few are under
/// way at a time, so the memory does not grow with their number. An exception ends it, and reaches
/// the caller once the earlier tasks have finished.
void run_in_order(const std::function<Task()>& next);

/// Calls `take(make(i))` for i from 0 to `count - 1`: `make` in parallel, and `take` in order.
template <typename Make, typename Take>
void for_each_in_order(std::size_t count, const Make& make, const Take& take) {
  if (count == 1) return take(make(0));
  std::size_t begun = 0;
  run_in_order([&]() -> Task {
    if (begun == count) return nullptr;
    return [&, index = begun++]() -> Finish {
      const auto made = std::make_shared<decltype(make(index))>(make(index));
      return [&take, made] { take(std::move(*made)); };
    };
  });
}

}  // namespace recharm
