/// \file
/// Runs one command on all ranks, as a Team.
#pragma once

#include <cstddef>
#include <functional>
#include <ostream>
#include <string>

#include "cli/base/team.h"
#include "cli/mpi/world.h"

namespace recharm::cli {

/// It returns the exit status, and the last line of `err` is the cause of a failure. No exception
/// may leave it.
using TeamCommand = std::function<int(std::ostream& out, std::ostream& err, const Team&)>;

/// The part of rank 0, which has the standard streams. It returns the command's status.
int lead(World& world, const TeamCommand& command);
/// The part of each other rank. It returns 0.
int help(World& world, const TeamCommand& command);

inline int run_on_ranks(World& world, const TeamCommand& command) {
  return world.rank() == 0 ? lead(world, command) : help(world, command);
}

/// What a helper tells the leader with Topic::ready.
struct Readiness {
  std::string name;
  std::size_t threads = 1;
  Fingerprint program;
  Fingerprint work;
};

Readiness readiness_for(const World& world, const Jobs& jobs);

/// The same for Topic::departure.
struct Departure {
  std::string name;
  int status = 0;
  std::string cause;
};

}  // namespace recharm::cli
