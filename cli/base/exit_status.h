#pragma once

namespace recharm::cli {

inline constexpr int exit_done = 0;
/// A result: a `differs` with no finding, or a fit or an integral that failed.
inline constexpr int exit_failed = 1;
/// No judgement: bad input or usage, an output that cannot be written, or too little memory.
inline constexpr int exit_trouble = 2;

}  // namespace recharm::cli
