/// \file
/// Runs gnuplot.
#pragma once

#include <string>

namespace recharm {

/// What gnuplot writes to standard output. No shell is involved.
/// \throws InputError if gnuplot is missing or fails
std::string run_gnuplot(const std::string& script);

}  // namespace recharm
