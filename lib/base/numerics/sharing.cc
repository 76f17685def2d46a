#include "lib/base/numerics/sharing.h"

#include <numeric>
#include <utility>

namespace recharm {
namespace {

thread_local Sharing* sharing_of_thread = nullptr;

}  // namespace

Sharing::Sharing(JobRunner* runner, std::function<Fingerprint()> fingerprint)
    : runner_(runner),
      fingerprint_(std::move(fingerprint)),
      outer_(std::exchange(sharing_of_thread, this)) {}

Sharing::~Sharing() { sharing_of_thread = outer_; }

Sharing* Sharing::of_tasks(std::size_t count) {
  constexpr std::size_t least_tasks = 16;
  Sharing* const own = sharing_of_thread;
  const bool has_others = own != nullptr && own->runner_ != nullptr && own->process_count() > 1;
  return has_others && count >= least_tasks ? own : nullptr;
}

std::vector<std::string> Sharing::run(std::size_t first, std::size_t end, const Job& task) {
  Jobs jobs{std::vector<std::size_t>(end - first), "sums", {}, std::exchange(fingerprint_, {})};
  std::iota(jobs.numbers.begin(), jobs.numbers.end(), first);
  // The fingerprint may have sums of its own.
  const Sharing alone;
  return runner_->run_in_step(jobs, task);
}

std::vector<double> shared_sum(std::size_t count, std::size_t chunk, std::size_t size,
                               const std::function<void(std::size_t, std::span<double>)>& add) {
  const auto sum_of = [&](std::size_t first, std::size_t end) {
    std::vector<double> sums(size);
    for (std::size_t i = first; i < end; ++i) add(i, sums);
    return sums;
  };
  std::vector<double> total(size);
  for_each_shared(count, chunk, sum_of, [&](const std::vector<double>& sums) {
    std::ranges::transform(total, sums, total.begin(), std::plus());
  });
  return total;
}

}  // namespace recharm
