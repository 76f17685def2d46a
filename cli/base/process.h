/// \file
/// How the process ends if it is interrupted, loses its reader, or runs out of memory.
#pragma once

#include <exception>
#include <string_view>

namespace recharm::cli {

/// What to tell the user. It allocates nothing.
std::string_view cause_of(const std::exception& error);

/// To be called once, by `main`. Each of those faults then removes the unfinished files. A signal
/// still ends the process as a signal, since only that stops a loop of the shell.
/// \param names_signals false where another process of the same run does
void prepare_for_faults(bool names_signals = true);

}  // namespace recharm::cli
