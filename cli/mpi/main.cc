#include "cli/base/process.h"
#include "cli/command_line.h"
#include "cli/commit.h"
#include "cli/mpi/ranks.h"

int main(int argc, char** argv) {
  using namespace recharm::cli;
  World world;
  prepare_for_faults(/*names_signals=*/world.rank() == 0);
  return run_on_ranks(world, [&](std::ostream& out, std::ostream& err, const Team& team) {
    return run_command_line(recharm::built_in_papers(), {argv + 1, argv + argc}, out, err, team,
                            built_commit());
  });
}
