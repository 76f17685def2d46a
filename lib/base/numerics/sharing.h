/// \file
/// Shares the long sums of one calculation out among processes that all run it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "lib/base/numerics/jobs.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {

/// While it lasts, for_each_shared() on this thread uses the processes of `runner`. Within a
/// parallel task it does not, since the processes would reach those in different orders.
class Sharing {
 public:
  /// \param runner nullptr, or one with a single process, keeps all work here
  /// \param fingerprint of the calculation, as Jobs::fingerprint
  explicit Sharing(JobRunner* runner = nullptr, std::function<Fingerprint()> fingerprint = {});
  Sharing(const Sharing&) = delete;
  Sharing& operator=(const Sharing&) = delete;
  ~Sharing();

  /// That of this thread, if it has several processes and so many tasks are worth their messages.
  /// Otherwise nullptr.
  static Sharing* of_tasks(std::size_t count);

  std::size_t process_count() const { return runner_->process_count(); }
  bool is_own(std::size_t task) const { return runner_->is_own(task); }
  /// The results of the tasks from `first` to `end`.
  std::vector<std::string> run(std::size_t first, std::size_t end, const Job& task);

 private:
  JobRunner* runner_;
  std::function<Fingerprint()> fingerprint_;  // Only the first tasks need it.
  Sharing* outer_;
};

/// As for_each_in_order(), and with the same bytes on any number of processes. Each process makes
/// its own chunks and takes all. What `make` returns must suit packed().
/// \param held how many chunks of each process may wait in memory
template <typename Make, typename Take>
void for_each_shared(std::size_t count, std::size_t chunk, const Make& make, const Take& take,
                     std::size_t held = 256) {
  const std::size_t tasks = (count + chunk - 1) / chunk;
  Sharing* const sharing = Sharing::of_tasks(tasks);
  if (sharing == nullptr) return for_each_in_order(count, chunk, make, take);
  const Job task = [&](std::size_t i) {
    return packed(make(i * chunk, std::min(count, (i + 1) * chunk)));
  };
  const std::size_t round = held * sharing->process_count();
  for (std::size_t first = 0; first < tasks; first += round) {
    for (const std::string& bytes : sharing->run(first, std::min(tasks, first + round), task))
      take(unpacked<decltype(make(0, 0))>(bytes));
  }
}

/// As run_jobs(), for a few long jobs.
template <typename Result>
std::vector<Result> shared_results(std::size_t count,
                                   const std::function<Result(std::size_t)>& job) {
  Sharing* const sharing = Sharing::of_tasks(SIZE_MAX);
  if (sharing == nullptr) return run_jobs<Result>({first_numbers(count)}, job);
  return transformed(sharing->run(0, count, [&](std::size_t i) { return packed(job(i)); }),
                     unpacked<Result>);
}

/// The sum of the `size` numbers that `add` makes for each chunk, as for_each_shared() cuts them.
std::vector<double> shared_sum(
    std::size_t count, std::size_t chunk, std::size_t size,
    const std::function<void(std::size_t index, std::span<double> sums)>& add);

}  // namespace recharm
