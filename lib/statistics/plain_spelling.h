/// \file
/// Undoes the typesetting of a pasted number. parse_printed_number() is the way in.
#pragma once

#include <string>
#include <string_view>

namespace recharm {

/// `text` with its LaTeX, its Unicode signs and its superscripts spelled as the parser reads them:
/// `5.7 +2.5 -2.1 (stat) x 10^-5`. Plain text stays as it is.
/// \throws InputError for a LaTeX command that is not known, or a brace that is not closed
std::string plain_spelling(std::string_view text);

/// `1,27` and `12,345.6` can be read in one way only.
/// \throws InputError for `1,270`, which cannot
std::string without_commas(const std::string& digits);

/// `syst` for `Sys` or `systematic`, and so on. Any other label stays as it is.
std::string usual_spelling(std::string_view label);

/// What stood in brackets after an error, so that a formula can name it: `f_s/f_d` becomes
/// `f_s_f_d`. It is empty for what is no label.
/// \throws InputError for a unit
std::string label_in_brackets(std::string_view text);

}  // namespace recharm
