#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/mpi/reports.h"
#include "cli/mpi/world.h"
#include "lib/base/numerics/job_queue.h"

namespace recharm::cli {

/// Rank 0. It hands out jobs as threads become free, and runs jobs itself too.
class Leader final : public JobRunner {
 public:
  explicit Leader(World& world) : world_(&world) {}

  /// As Team::call_helpers. Until then, jobs stay on this rank.
  void call_helpers(const std::vector<std::string>& inputs);
  /// \throws InputError or std::runtime_error also for a helper that has failed, or has other work
  std::vector<std::string> run(const Jobs& jobs, const Job& job) override;
  /// Ends the helpers wherever they wait, and waits for them.
  void dismiss_helpers();

 private:
  void tell_all(Topic topic, const std::string& bytes = "");
  /// The threads of each rank.
  std::vector<std::size_t> await_helpers(const Jobs& jobs);
  void serve(JobQueue& queue);

  World* world_;
  bool has_called_ = false;
  int departed_ = 0;
  std::optional<std::string> last_outcome_;
};

}  // namespace recharm::cli
