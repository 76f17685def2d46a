#include "lib/base/numerics/jobs.h"

#include <numeric>

#include "lib/base/numerics/job_queue.h"

namespace recharm {
namespace {

class OwnThreads final : public JobRunner {
 public:
  std::vector<std::string> run(const Jobs& jobs, const Job& job) override {
    JobQueue queue(jobs);
    work_off(queue, job);
    return results_or_throw(queue.release());
  }
};

}  // namespace

JobRunner& own_threads() {
  static OwnThreads threads;
  return threads;
}

std::vector<std::size_t> first_numbers(std::size_t count) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace recharm
