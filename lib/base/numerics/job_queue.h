/// \file
/// What every JobRunner is made of: a queue that hands out jobs, and threads that work it off.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lib/base/numerics/jobs.h"

namespace recharm {

/// How a job ended, in a form that can go to another process.
struct JobEnd {
  enum class Kind : std::uint8_t {
    result,
    bad_input,
    bad_input_at,
    numerical_error,
    no_memory,
    other_error
  };

  std::size_t number = 0;
  Kind kind = Kind::result;
  std::string bytes;  ///< The result, or the message of the exception.
};

/// \throws InputError, NumericalError or std::runtime_error, as the first job that failed did
std::vector<std::string> results_or_throw(std::vector<JobEnd> ends);

/// Where threads get their jobs from. They may call it at the same time.
class JobSource {
 public:
  virtual ~JobSource() = default;
  /// The number of a job that is still to do, if there is any.
  virtual std::optional<std::size_t> next() = 0;
  virtual void finish(JobEnd end) = 0;
};

/// Hands out jobs in order. So all that come before a failed one are run too, and the first failure
/// is the same for any number of workers.
class JobQueue final : public JobSource {
 public:
  /// \param jobs must outlive it
  explicit JobQueue(const Jobs& jobs);

  std::optional<std::size_t> next() override;
  void finish(JobEnd end) override;
  /// Of all that were handed out, in order.
  std::vector<JobEnd> release() { return std::move(ends_); }

 private:
  const Jobs* jobs_;
  std::mutex mutex_;
  std::vector<JobEnd> ends_;
  std::size_t finished_ = 0;
  bool has_failed_ = false;
};

/// How many jobs work_off() runs at a time.
std::size_t thread_count();

/// Runs jobs on all threads until `source` has no more.
/// \param first jobs that `source` has handed out already
void work_off(JobSource& source, const Job& job, const std::vector<std::size_t>& first = {});

}  // namespace recharm
