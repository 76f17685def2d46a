// Rank 0. It hands out jobs as threads become free, and runs jobs itself too.
#include <algorithm>
#include <iostream>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "cli/base/exit_status.h"
#include "cli/mpi/ranks.h"
#include "recharm/studies.h"

namespace recharm::cli {
namespace {

[[noreturn]] void fail_as(const Departure& helper) {
  if (helper.status == exit_trouble) throw InputError({helper.name}, helper.cause);
  throw NumericalError(fmt::format("{}: {}", helper.name, helper.cause));
}

void require_alike(const Readiness& helper, const Readiness& own) {
  if (const auto names = differences(helper.program, own.program); !names.empty()) {
    const std::string& name = names.front();
    throw InputError(
        {helper.name},
        fmt::format("its {} is {}, and that of rank 0 is {}, which gives other "
                    "digits; all ranks need the same",
                    name, value_of(helper.program, name), value_of(own.program, name)));
  }
  if (const auto names = differences(helper.work, own.work); !names.empty()) {
    throw InputError({helper.name},
                     fmt::format("it differs from rank 0 in: {}; all ranks need the same files, "
                                 "options and libraries",
                                 join(names, ", ")));
  }
}

// One job for each thread, round the ranks, so that a few jobs do not all go to the quickest.
std::vector<std::vector<std::size_t>> deal(JobQueue& queue,
                                           const std::vector<std::size_t>& threads) {
  std::vector<std::vector<std::size_t>> hands(threads.size());
  for (std::size_t round = 0; round < std::ranges::max(threads); ++round) {
    for (std::size_t rank = 0; rank < threads.size(); ++rank) {
      if (round >= threads[rank]) continue;
      if (const std::optional<std::size_t> number = queue.next()) hands[rank].push_back(*number);
    }
  }
  return hands;
}

class Leader final : public JobRunner {
 public:
  explicit Leader(World& world) : world_(&world) {}

  // As Team::call_helpers. Until then, jobs stay on this rank.
  void call_helpers(const std::vector<std::string>& inputs) {
    if (has_called_ || world_->size() == 1) return;
    if (const auto stream = std::ranges::find_if(inputs, is_stream); stream != inputs.end()) {
      throw InputError({input_name(*stream)},
                       "each rank reads the inputs itself, so this must be an ordinary file");
    }
    tell_all(Topic::call);
    has_called_ = true;
  }

  // It also throws for a helper that has failed, or has other work.
  std::vector<std::string> run(const Jobs& jobs, const Job& job) override {
    if (!has_called_) return own_threads().run(jobs, job);
    // Only now is it known that the helpers have more to do.
    if (last_outcome_) tell_all(Topic::outcome, *last_outcome_);
    const std::vector<std::size_t> threads = await_helpers(jobs);

    JobQueue queue(jobs);
    const std::vector<std::vector<std::size_t>> hands = deal(queue, threads);
    for (int rank = 1; rank < world_->size(); ++rank)
      world_->send({rank, Topic::deal, packed(hands[rank])});
    {
      const std::jthread server([&] { serve(queue); });
      work_off(queue, job, hands.front());
    }
    std::vector<JobEnd> ends = queue.release();
    last_outcome_ = packed(ends);
    return results_or_throw(std::move(ends));
  }

  // Ends the helpers wherever they wait, and waits for them.
  void dismiss_helpers() {
    tell_all(Topic::dismissal);
    while (departed_ < world_->size() - 1) {
      if (world_->receive().topic == Topic::departure) ++departed_;
    }
  }

 private:
  void tell_all(Topic topic, const std::string& bytes = "") {
    for (int rank = 1; rank < world_->size(); ++rank) world_->send({rank, topic, bytes});
  }

  // The threads of each rank. They are heard in order, so that the same one is named in every run.
  std::vector<std::size_t> await_helpers(const Jobs& jobs) {
    const Readiness own = readiness_for(*world_, jobs);
    std::vector<std::size_t> threads(world_->size(), own.threads);
    for (int rank = 1; rank < world_->size(); ++rank) {
      const Message message = world_->receive(rank);
      if (message.topic == Topic::departure) {
        ++departed_;
        fail_as(unpacked<Departure>(message.bytes));
      }
      const auto helper = unpacked<Readiness>(message.bytes);
      require_alike(helper, own);
      threads[rank] = helper.threads;
    }
    return threads;
  }

  void serve(JobQueue& queue) {
    for (int busy = world_->size() - 1; busy > 0;) {
      const Message message = world_->receive();
      if (message.topic == Topic::request) {
        world_->send({message.rank, Topic::job, packed(queue.next())});
      } else if (message.topic == Topic::end) {
        queue.finish(unpacked<JobEnd>(message.bytes));
      } else {
        --busy;
      }
    }
  }

  World* world_;
  bool has_called_ = false;
  int departed_ = 0;
  std::optional<std::string> last_outcome_;
};

}  // namespace

int lead(World& world, const TeamCommand& command) {
  Leader leader(world);
  const int status =
      command(std::cout, std::cerr,
              {&leader, false, world.cores(), std::bind_front(&Leader::call_helpers, &leader)});
  leader.dismiss_helpers();
  return status;
}

}  // namespace recharm::cli
