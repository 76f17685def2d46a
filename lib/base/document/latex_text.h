/// \file
/// Words and numbers as LaTeX, with no package.
#pragma once

#include <string>
#include <string_view>

namespace recharm {

/// `text` in ASCII, with nothing that LaTeX would act on. Greek letters, accents and the signs of
/// physics are kept. Any other character becomes its code, as `[U+4E2D]`.
std::string latex_words(std::string_view text);

/// As latex_words(), but a formula between two `$` is kept if it is sure to compile and to do nothing
/// else: letters, signs, scripts, groups, Greek letters, accents and fonts. Any other stays text.
std::string latex_words_with_math(std::string_view text);

/// A number in the plain spelling of a PrintedNumber, for the inside of a formula.
std::string latex_number(std::string_view text);

}  // namespace recharm
