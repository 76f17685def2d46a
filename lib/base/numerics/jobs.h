/// \file
/// Numbered jobs whose results come back in order, from threads or from other processes:
///
///     const auto squares = run_jobs<double>({first_numbers(10)}, [](std::size_t i) { return i * i; });
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/io/fingerprint.h"
#include "lib/base/io/packing.h"
#include "lib/base/io/progress.h"
#include "lib/base/io/transformed.h"

namespace recharm {

struct Jobs {
  std::vector<std::size_t> numbers;  ///< In rising order.
  std::string_view name;             ///< For `progress`, as "toys".
  Progress progress;
  /// What the results depend on. Processes that share the jobs must agree on it. It may be empty.
  std::function<Fingerprint()> fingerprint;
  /// Gets each packed result as soon as it is there, one at a time. It may be empty.
  std::function<void(const std::string& result)> keep;
};

/// Gives a packed result, which depends on the number alone. It is called from any thread.
using Job = std::function<std::string(std::size_t number)>;

/// Where jobs run. This one uses the threads of this process, as with_threads() has set them.
class JobRunner {
 public:
  virtual ~JobRunner() = default;

  /// The result of each job, in the order of their numbers. Once a job or Jobs::keep has thrown,
  /// no further job is begun, and the caller gets the exception of the lowest number.
  virtual std::vector<std::string> run(const Jobs& jobs, const Job& job);
  /// The same for processes that go on in step: each runs the jobs that are its own, and all get
  /// all results.
  virtual std::vector<std::string> run_in_step(const Jobs& jobs, const Job& job) {
    return run(jobs, job);
  }
  /// Whether run_in_step() runs a job of this number here.
  virtual bool is_own(std::size_t /*number*/) const { return true; }
  virtual std::size_t process_count() const { return 1; }
};

/// 0 to `count - 1`.
std::vector<std::size_t> first_numbers(std::size_t count);

/// JobRunner::run() for any result that packed() takes. With no `runner`, a plain one does.
template <typename Result>
std::vector<Result> run_jobs(const Jobs& jobs, const std::function<Result(std::size_t)>& job,
                             JobRunner* runner = nullptr) {
  JobRunner plain;
  if (runner == nullptr) runner = &plain;
  return transformed(runner->run(jobs, [&](std::size_t i) { return packed(job(i)); }),
                     unpacked<Result>);
}

}  // namespace recharm
