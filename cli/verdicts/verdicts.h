/// \file
/// What `reproduce`, `check` and `explain` share. Each returns the exit status.
#pragma once

#include "cli/verdicts/selected.h"

namespace recharm::cli {

/// \param all whether to show every row
int show_verdicts(const Selected& selected, const Request& request, bool all, std::ostream& out);

int show_explanations(const Selected& selected, const Request& request, std::ostream& out);

}  // namespace recharm::cli
