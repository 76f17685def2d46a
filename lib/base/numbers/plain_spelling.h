/// \file
/// Undoes the typesetting of a pasted number. parse_printed_number() is the way in.
#pragma once

#include <string>
#include <string_view>

namespace recharm {

/// `text` with its LaTeX, its Unicode signs and its superscripts spelled as the parser reads them:
/// `5.7 +2.5 -2.1 (stat) x 10^-5`. Citations and footnote marks are left out.
/// \throws InputError for a LaTeX command that is not known, a brace that is not closed, or a mark
///   that could be part of the number
std::string plain_spelling(std::string_view text);

}  // namespace recharm
