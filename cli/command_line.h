#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "cli/base/team.h"
#include "recharm/ledger.h"

namespace recharm::cli {

/// The whole program. Results go to `out`, and only once they are complete.
/// \param arguments without the program's name
/// \param commit what `--version` names
/// \returns the exit status
int run_command_line(const std::vector<Paper>& papers, const std::vector<std::string>& arguments,
                     std::ostream& out, std::ostream& err, const Team& team = {},
                     std::string_view commit = {});

/// A message of the library, with each option spelled as the program's flag.
std::string with_flags(const std::string& message);

}  // namespace recharm::cli
