#include "cli/mpi/ranks.h"

#include <iostream>
#include <sstream>

#include "cli/mpi/helper.h"
#include "cli/mpi/leader.h"
#include "lib/base/io/text.h"

namespace recharm::cli {
namespace {

std::string cause_in(std::string_view err) {
  constexpr std::string_view prefix = "recharm: ";
  const std::string_view line = split(trim(err), '\n').back();
  if (line.empty()) return "its command has no jobs; all ranks need the same files and options";
  return std::string(line.substr(line.starts_with(prefix) ? prefix.size() : 0));
}

int lead(World& world, const TeamCommand& command) {
  Leader leader(world);
  const int status =
      command(std::cout, std::cerr,
              {&leader, false, world.cores(), std::bind_front(&Leader::call_helpers, &leader)});
  leader.dismiss_helpers();
  return status;
}

void help(World& world, const TeamCommand& command) {
  Helper helper(world);
  std::ostringstream out;
  std::ostringstream err;
  const int status = helper.await_call() ? command(out, err, {&helper, true, world.cores()}) : 0;
  helper.depart(status, cause_in(err.view()));
}

}  // namespace

int run_on_ranks(World& world, const TeamCommand& command) {
  if (world.rank() == 0) return lead(world, command);
  help(world, command);
  return 0;
}

}  // namespace recharm::cli
