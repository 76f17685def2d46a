/// \file
/// Messages between the ranks of one `mpirun`. Its source file is the only one that sees MPI.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace recharm::cli {

/// Rank 0 leads, and each message is between it and one helper.
enum class Topic : std::uint8_t {
  // From the leader.
  call,       ///< Run the command.
  deal,       ///< The numbers of the first jobs.
  job,        ///< The number of a further one, or nothing.
  outcome,    ///< How all jobs ended. Go on to the next ones.
  dismissal,  ///< It may come in place of `call`, `deal` or `outcome`.
  // From a helper.
  ready,      ///< It has reached the jobs.
  request,    ///< For a further job.
  end,        ///< Of one job.
  step,       ///< How all its jobs of a step have ended.
  idle,       ///< It has ended all of its jobs.
  departure,  ///< It has left the command. This is its last message.
};

struct Message {
  int rank = 0;  ///< The other side.
  Topic topic = Topic::call;
  std::string bytes;
};

/// MPI, from its start to its end. One thread at a time may use it. Waiting leaves the core to
/// others, and a fault of MPI itself ends all ranks.
class World {
 public:
  World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  int rank() const { return rank_; }
  int size() const { return size_; }
  /// As "rank 3 on node07".
  std::string name() const;
  /// This rank's share of the cores that it may use, if other ranks may use them too. At least 1.
  int cores() const { return cores_; }

  void send(const Message& message);
  /// The next message from that rank, or else from any.
  Message receive(std::optional<int> rank = std::nullopt);

 private:
  int rank_ = 0;
  int size_ = 1;
  int cores_ = 1;
};

}  // namespace recharm::cli
