/// \file
/// Files that a test makes for itself.
#pragma once

#include <string>
#include <string_view>

namespace recharm::testing {

/// A path in the test's own folder.
std::string scratch_path(std::string_view name);
/// Writes that file, and returns its path.
std::string scratch_file(std::string_view name, std::string_view text);

}  // namespace recharm::testing
