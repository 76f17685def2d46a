#include "lib/base/numerics/job_queue.h"

#include <algorithm>
#include <atomic>
#include <new>
#include <numeric>

#include <oneapi/tbb/task_arena.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

using Kind = JobEnd::Kind;

JobEnd end_of(std::size_t number, const Job& job) {
  try {
    return {number, Kind::result, job(number)};
  } catch (const InputError& error) {
    return {number, error.has_location() ? Kind::bad_input_at : Kind::bad_input, error.what()};
  } catch (const NumericalError& error) {
    return {number, Kind::numerical_error, error.what()};
  } catch (const std::bad_alloc&) {
    return {number, Kind::no_memory};
  } catch (const std::exception& error) {
    return {number, Kind::other_error, error.what()};
  }
}

[[noreturn]] void throw_again(const JobEnd& end) {
  if (end.kind == Kind::bad_input) throw InputError(end.bytes);
  if (end.kind == Kind::numerical_error) throw NumericalError(end.bytes);
  if (end.kind == Kind::no_memory) throw std::bad_alloc();
  if (end.kind == Kind::other_error) throw std::runtime_error(end.bytes);
  const std::size_t cause = end.bytes.find(": ");
  throw InputError({end.bytes.substr(0, cause)}, end.bytes.substr(cause + 2));
}

}  // namespace

std::vector<std::string> JobRunner::run(const Jobs& jobs, const Job& job) {
  JobQueue queue(jobs);
  work_off(queue, job);
  return results_or_throw(queue.release());
}

std::vector<std::size_t> first_numbers(std::size_t count) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

std::vector<std::string> results_or_throw(std::vector<JobEnd> ends) {
  return transformed(ends, [](JobEnd& end) {
    if (end.kind != Kind::result) throw_again(end);
    return std::move(end.bytes);
  });
}

JobQueue::JobQueue(const Jobs& jobs) : jobs_(&jobs) {
  if (jobs.progress) jobs.progress(jobs.name, 0, jobs.numbers.size());
}

std::optional<std::size_t> JobQueue::next() {
  const std::scoped_lock lock(mutex_);
  if (has_failed_ || ends_.size() == jobs_->numbers.size()) return std::nullopt;
  return ends_.emplace_back(JobEnd{jobs_->numbers[ends_.size()]}).number;
}

void JobQueue::finish(JobEnd end) {
  const std::scoped_lock lock(mutex_);
  if (end.kind == Kind::result && jobs_->keep) {
    end = end_of(end.number, [&](std::size_t /*number*/) {
      jobs_->keep(end.bytes);
      return end.bytes;
    });
  }
  has_failed_ = has_failed_ || end.kind != Kind::result;
  const auto place = std::ranges::lower_bound(ends_, end.number, {}, &JobEnd::number);
  *place = std::move(end);
  if (jobs_->progress) jobs_->progress(jobs_->name, ++finished_, jobs_->numbers.size());
}

std::size_t thread_count() { return tbb::this_task_arena::max_concurrency(); }

void work_off(JobSource& source, const Job& job, const std::vector<std::size_t>& first) {
  std::atomic<std::size_t> taken = 0;
  const auto next = [&] {
    const std::size_t i = taken++;
    return i < first.size() ? first[i] : source.next();
  };
  for_each_in_parallel(thread_count(), [&](std::size_t /*thread*/) {
    while (const std::optional<std::size_t> number = next()) source.finish(end_of(*number, job));
  });
}

}  // namespace recharm
