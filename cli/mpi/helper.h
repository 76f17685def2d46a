#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "cli/mpi/reports.h"
#include "cli/mpi/world.h"
#include "lib/base/numerics/job_queue.h"

namespace recharm::cli {

/// A rank other than 0. It runs the jobs that the leader gives it.
class Helper final : public JobRunner, private JobSource {
 public:
  explicit Helper(World& world) : world_(&world) {}

  /// False if the command has no use for helpers.
  bool await_call();
  /// Returns only if further jobs follow.
  /// \throws std::exception, of no kind that a fit would catch, once the leader has ended
  std::vector<std::string> run(const Jobs& jobs, const Job& job) override;
  /// Tells the leader how the command has ended here, and waits for the dismissal.
  void depart(int status, const std::string& cause);

 private:
  std::optional<std::size_t> next() override;
  void finish(JobEnd end) override;
  Message next_order();
  std::string order_or_throw();

  World* world_;
  std::mutex mutex_;
  bool is_dismissed_ = false;
};

}  // namespace recharm::cli
