/// \file
/// The version of Recharm.
#pragma once

#include <string_view>

namespace recharm {

/// What a citation names. `CITATION.cff` repeats it.
inline constexpr std::string_view version = "1.2.0";

}  // namespace recharm
