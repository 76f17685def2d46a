/// \file
/// How a toy file spells names, numbers and problems, so that each reads back exactly.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/minimise/minimise.h"

namespace recharm::toy_cells {

/// ASCII that is safe between quotes, with `\xHH` for any other byte and for those of `also`. So a
/// line that is cut anywhere is still valid text.
std::string escaped(std::string_view text, std::string_view also = "");
/// \throws InputError for a backslash that escaped() would not write
std::string unescaped(std::string_view text);

/// The name of a column, which no spreadsheet takes for a formula and pandas for no comment.
std::string column_name(std::string_view name);

/// Empty for nothing.
std::string number_text(const std::optional<double>& number);
/// \throws InputError if `text` is no number
double read_number(std::string_view text);
std::optional<double> read_optional_number(std::string_view text);

/// `KIND UNKNOWN...: MESSAGE` for each, with `|` between them. The unknowns count from 1.
/// \param also as for escaped()
std::string problems_text(const std::vector<Problem>& problems, std::string_view also = "");
/// \throws InputError for what problems_text() would not write
std::vector<Problem> read_problems(std::string_view text);

}  // namespace recharm::toy_cells
