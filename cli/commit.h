#pragma once

#include <string_view>

namespace recharm::cli {

/// The commit of Recharm that this program was built from; empty if the build could not tell.
/// Only main() asks, so that a new commit builds nothing else again.
std::string_view built_commit();

}  // namespace recharm::cli
