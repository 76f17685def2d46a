// For the test of the ranks: it shows where jobs run, and has faults that no input could cause.
// `probe throw` fails in the jobs of rank 1, and `probe scalar` uses no vector instructions.
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>
#include <hwy/targets.h>

#include "cli/mpi/ranks.h"
#include "recharm/studies.h"

int main(int argc, char** argv) {
  using namespace recharm;
  const std::string_view fault = argc > 1 ? argv[1] : "";
  if (fault == "scalar") hwy::DisableTargets(~(HWY_SCALAR | HWY_EMU128));
  cli::World world;
  const auto rank_of_job = [&](std::size_t number) {
    if (fault == "throw" && world.rank() == 1)
      throw std::logic_error(fmt::format("job {} has failed", number));
    return world.rank();
  };
  const auto command = [&](std::ostream& out, std::ostream& err, const cli::Team& team) {
    try {
      team.call_helpers({});
      std::vector<int> summed_on;
      const Sharing sharing(team.runner, [] { return Fingerprint(); });
      for_each_shared(
          16, 1, [&](std::size_t, std::size_t) { return world.rank(); },
          [&](int rank) { summed_on.push_back(rank); });
      const std::vector<int> ranks = run_jobs<int>({first_numbers(3)}, rank_of_job, team.runner);
      out << fmt::format("{} with {} threads, on ranks {}\n", instruction_set(), team.threads,
                         fmt::join(ranks, " "));
      out << fmt::format("summed on ranks {}\n", fmt::join(summed_on, " "));
      return 0;
    } catch (const std::exception& error) {
      err << error.what() << '\n';
      return 1;
    }
  };
  return run_on_ranks(world, command);
}
