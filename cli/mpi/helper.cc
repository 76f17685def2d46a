// A rank other than 0. It runs the jobs that the leader gives it.
#include <exception>
#include <mutex>
#include <sstream>

#include "cli/mpi/ranks.h"
#include "recharm/studies.h"

namespace recharm::cli {
namespace {

constexpr int leader = 0;

// Of no kind that a fit would catch.
class Dismissed : public std::exception {};

class Helper final : public JobRunner, private JobSource {
 public:
  explicit Helper(World& world) : world_(&world) {}

  // It returns only if further jobs follow.
  std::vector<std::string> run(const Jobs& jobs, const Job& job) override {
    world_->send({leader, Topic::ready, packed(readiness_for(*world_, jobs))});
    work_off(*this, job, unpacked<std::vector<std::size_t>>(order_or_throw()));
    world_->send({leader, Topic::idle});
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

  World* world_;
  std::mutex mutex_;
  bool is_dismissed_ = false;
};

std::string cause_in(std::string_view err) {
  constexpr std::string_view prefix = "recharm: ";
  const std::string_view line = split(trim(err), '\n').back();
  if (line.empty()) return "its command has no jobs; all ranks need the same files and options";
  return std::string(line.substr(line.starts_with(prefix) ? prefix.size() : 0));
}

}  // namespace

Readiness readiness_for(const World& world, const Jobs& jobs) {
  Fingerprint work = jobs.fingerprint ? jobs.fingerprint() : Fingerprint();
  work.push_back({"command", std::string(jobs.name)});
  return {world.name(),
          thread_count(),
          {{"version", std::string(version)}, {"instruction set", std::string(instruction_set())}},
          work};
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

}  // namespace recharm::cli
