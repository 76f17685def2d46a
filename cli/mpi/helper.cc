#include "cli/mpi/helper.h"

#include <exception>

namespace recharm::cli {
namespace {

constexpr int leader = 0;

class Dismissed : public std::exception {};

}  // namespace

bool Helper::await_call() { return next_order().topic == Topic::call; }

std::vector<std::string> Helper::run(const Jobs& jobs, const Job& job) {
  Readiness readiness = readiness_for(jobs);
  readiness.name = world_->name();
  world_->send({leader, Topic::ready, packed(readiness)});
  work_off(*this, job, unpacked<std::vector<std::size_t>>(order_or_throw()));
  world_->send({leader, Topic::idle});
  return results_or_throw(unpacked<std::vector<JobEnd>>(order_or_throw()));
}

void Helper::depart(int status, const std::string& cause) {
  world_->send({leader, Topic::departure, packed(Departure{world_->name(), status, cause})});
  while (!is_dismissed_) next_order();
}

std::optional<std::size_t> Helper::next() {
  const std::scoped_lock lock(mutex_);
  world_->send({leader, Topic::request});
  return unpacked<std::optional<std::size_t>>(world_->receive(leader).bytes);
}

void Helper::finish(JobEnd end) {
  const std::scoped_lock lock(mutex_);
  world_->send({leader, Topic::end, packed(end)});
}

Message Helper::next_order() {
  Message order = world_->receive(leader);
  is_dismissed_ = order.topic == Topic::dismissal;
  return order;
}

std::string Helper::order_or_throw() {
  const Message order = next_order();
  if (is_dismissed_) throw Dismissed();
  return order.bytes;
}

}  // namespace recharm::cli
