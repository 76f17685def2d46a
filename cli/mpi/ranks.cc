#include "cli/mpi/ranks.h"

#include <algorithm>
#include <exception>
#include <iostream>
#include <mutex>
#include <sstream>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "cli/base/process.h"
#include "recharm/studies.h"

namespace recharm::cli {
namespace {

// What a helper tells the leader with Topic::ready.
struct Readiness {
  std::string name;
  std::size_t threads = 1;
  Fingerprint program;
  Fingerprint work;
};

// The same for Topic::departure.
struct Departure {
  std::string name;
  int status = 0;
  std::string cause;
};

Readiness readiness_for(const World& world, const Jobs& jobs) {
  Fingerprint work = jobs.fingerprint ? jobs.fingerprint() : Fingerprint();
  work.push_back({"command", std::string(jobs.name)});
  return {world.name(),
          thread_count(),
          {{"version", std::string(version)}, {"instruction set", std::string(instruction_set())}},
          work};
}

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

// What each rank does in a step.
class Rank : public JobRunner {
 public:
  explicit Rank(World& world) : world_(&world) {}

  bool is_own(std::size_t number) const override {
    return std::cmp_equal(number % process_count(), world_->rank());
  }
  std::size_t process_count() const override { return world_->size(); }

 protected:
  std::vector<JobEnd> own_ends(Jobs jobs, const Job& job) const {
    std::erase_if(jobs.numbers, [&](std::size_t number) { return !is_own(number); });
    JobQueue queue(jobs);
    work_off(queue, job);
    return queue.release();
  }

  World* world_;
};

// Rank 0. It hands out jobs as threads become free, and runs jobs itself too.
class Leader final : public Rank {
 public:
  using Rank::Rank;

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
    if (!has_called_) return JobRunner::run(jobs, job);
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

  std::vector<std::string> run_in_step(const Jobs& jobs, const Job& job) override {
    if (jobs.fingerprint) {
      await_helpers(jobs);
      tell_all(Topic::deal);
    }
    std::vector<JobEnd> ends = own_ends(jobs, job);
    for (int rank = 1; rank < world_->size(); ++rank)
      std::ranges::move(unpacked<std::vector<JobEnd>>(message_of(rank)), std::back_inserter(ends));
    std::ranges::sort(ends, {}, &JobEnd::number);
    tell_all(Topic::outcome, packed(ends));
    return results_or_throw(std::move(ends));
  }

  std::size_t process_count() const override { return has_called_ ? Rank::process_count() : 1; }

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

  // It throws if that rank has left the command.
  std::string message_of(int rank) {
    Message message = world_->receive(rank);
    if (message.topic != Topic::departure) return std::move(message.bytes);
    ++departed_;
    fail_as(unpacked<Departure>(message.bytes));
  }

  // The threads of each rank. They are heard in order, so that the same one is named in every run.
  std::vector<std::size_t> await_helpers(const Jobs& jobs) {
    const Readiness own = readiness_for(*world_, jobs);
    std::vector<std::size_t> threads(world_->size(), own.threads);
    for (int rank = 1; rank < world_->size(); ++rank) {
      const auto helper = unpacked<Readiness>(message_of(rank));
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

  bool has_called_ = false;
  int departed_ = 0;
  std::optional<std::string> last_outcome_;
};

int lead(World& world, const TeamCommand& command) {
  Leader leader(world);
  const int status =
      command(std::cout, std::cerr,
              {&leader, false, world.cores(), std::bind_front(&Leader::call_helpers, &leader)});
  leader.dismiss_helpers();
  return status;
}

// Of no kind that a fit would catch.
class Dismissed : public std::exception {};

// A rank other than 0. It runs the jobs that the leader gives it.
class Helper final : public Rank, private JobSource {
 public:
  using Rank::Rank;

  // It returns only if further jobs follow.
  std::vector<std::string> run(const Jobs& jobs, const Job& job) override {
    world_->send({leader, Topic::ready, packed(readiness_for(*world_, jobs))});
    work_off(*this, job, unpacked<std::vector<std::size_t>>(order_or_throw()));
    world_->send({leader, Topic::idle});
    return results_or_throw(unpacked<std::vector<JobEnd>>(order_or_throw()));
  }

  std::vector<std::string> run_in_step(const Jobs& jobs, const Job& job) override {
    if (jobs.fingerprint) {
      world_->send({leader, Topic::ready, packed(readiness_for(*world_, jobs))});
      order_or_throw();
    }
    world_->send({leader, Topic::step, packed(own_ends(jobs, job))});
    return results_or_throw(unpacked<std::vector<JobEnd>>(order_or_throw()));
  }

  Message next_order() {
    Message order = world_->receive(leader);
    is_dismissed_ = order.topic == Topic::dismissal;
    return order;
  }

  // Tells the leader how the command has ended here, and waits for the dismissal.
  void depart(int status, const std::string& cause) {
    world_->send({leader, Topic::departure, packed(Departure{world_->name(), status, cause})});
    while (!is_dismissed_) next_order();
  }

 private:
  static constexpr int leader = 0;

  std::optional<std::size_t> next() override {
    const std::scoped_lock lock(mutex_);
    world_->send({leader, Topic::request});
    return unpacked<std::optional<std::size_t>>(world_->receive(leader).bytes);
  }

  void finish(JobEnd end) override {
    const std::scoped_lock lock(mutex_);
    world_->send({leader, Topic::end, packed(end)});
  }

  std::string order_or_throw() {
    const Message order = next_order();
    if (is_dismissed_) throw Dismissed();
    return order.bytes;
  }

  std::mutex mutex_;
  bool is_dismissed_ = false;
};

std::string cause_in(std::string_view err) {
  constexpr std::string_view prefix = "recharm: ";
  const std::string_view line = split(trim(err), '\n').back();
  if (line.empty()) return "its command has no jobs; all ranks need the same files and options";
  return std::string(line.substr(line.starts_with(prefix) ? prefix.size() : 0));
}

int help(World& world, const TeamCommand& command) {
  Helper helper(world);
  std::ostringstream out;
  std::ostringstream err;
  // A command that has no use for helpers never calls them.
  const bool is_called = helper.next_order().topic == Topic::call;
  const int status = is_called ? command(out, err, {&helper, true, world.cores()}) : 0;
  helper.depart(status, cause_in(err.view()));
  return 0;
}

}  // namespace

int run_on_ranks(World& world, const TeamCommand& command) {
  return world.rank() == 0 ? lead(world, command) : help(world, command);
}

}  // namespace recharm::cli
