/// \file
/// Runs one command on all ranks, as a Team.
#pragma once

#include <functional>
#include <ostream>

#include "cli/base/team.h"
#include "cli/mpi/world.h"

namespace recharm::cli {

/// It returns the exit status, and the last line of `err` is the cause of a failure. No exception
/// may leave it.
using TeamCommand = std::function<int(std::ostream& out, std::ostream& err, const Team&)>;

/// Rank 0 has the standard streams, and returns the command's status. The others return 0.
int run_on_ranks(World& world, const TeamCommand& command);

}  // namespace recharm::cli
