/// \file
/// How the process ends, also if it is interrupted, loses its reader, or runs out of memory.
#pragma once

#include <exception>
#include <string_view>

namespace recharm::cli {

inline constexpr int exit_done = 0;
/// A result: a `differs` with no finding, or a fit or an integral that failed.
inline constexpr int exit_failed = 1;
/// No judgement: bad input or usage, an output that cannot be written, or too little memory.
inline constexpr int exit_trouble = 2;

/// What to tell the user. It allocates nothing.
std::string_view cause_of(const std::exception& error);

/// To be called once, by `main`. Each of those faults then removes the unfinished files. A signal
/// still ends the process as a signal, since only that stops a loop of the shell.
/// \param names_signals false where another process of the same run does
void prepare_for_faults(bool names_signals = true);

}  // namespace recharm::cli
