/// \file
/// Finds the header of a table, and its separator.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/columns/named_columns.h"

namespace recharm {

/// The header stands within this many lines, of which so many may be no comments.
inline constexpr int most_head_lines = 10'000;
inline constexpr int most_title_lines = 1000;

/// The line of a table that names its columns.
struct CsvHeader {
  std::vector<std::string> names;  ///< As folded_name() gives them; none for a trailing separator.
  std::vector<std::string> written;  ///< The same as the file spells them.
  char separator = ',';              ///< That of the rows.
  int line = 0;
  std::size_t end = 0;  ///< Where the next line starts in the text.
};

/// \throws InputError if no line holds a name of the clue, or if two lines would do and disagree
CsvHeader find_header(std::string_view text, const std::string& file, const HeaderClue& clue);

/// Whether `line` holds all the names of `header`, in another order.
bool reorders(std::string_view line, const CsvHeader& header);

}  // namespace recharm
