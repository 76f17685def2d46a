/// \file
/// What `toys` and `merge` both end with.
#pragma once

#include <ostream>

#include "cli/base/request.h"
#include "lib/amplitudes/studies/toys.h"

namespace recharm::cli {

/// Prints the study and its warnings, and returns the exit status.
int report_toys(const ToyStudy& study, bool is_what_if, const Request& request, std::ostream& out);

}  // namespace recharm::cli
