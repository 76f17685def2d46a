/// \file
/// What the fuzzers share. Any exception that leaves fuzz() is a fault.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "lib/base/io/error.h"

namespace recharm::fuzzing {

/// Tries one input. Each fuzzer defines it.
void fuzz(std::string_view input);

inline void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error(promise);
}

/// What `read` returns, or nothing if it refuses its input with an InputError.
template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace recharm::fuzzing
