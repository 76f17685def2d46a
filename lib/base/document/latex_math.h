/// \file
/// Words with formulas in them, as LaTeX with no package.
#pragma once

#include <string>
#include <string_view>

namespace recharm {

/// As latex_words(), but a formula between two `$` is kept if it is sure to compile and to do nothing
/// else: letters, signs, scripts, groups, Greek letters, accents and fonts. Any other stays text.
std::string latex_words_with_math(std::string_view text);

}  // namespace recharm
