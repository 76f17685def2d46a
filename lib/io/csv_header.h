/// \file
/// Finds the header of a table, and its separator.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// Spares a large file with no header the search of every line. Comments do not count.
inline constexpr int most_title_lines = 1000;

/// The line of a table that names its columns.
struct CsvHeader {
  std::vector<std::string> names;  ///< As folded_name() gives them; none for a trailing separator.
  char separator = ',';            ///< That of the rows.
  int line = 0;
  std::size_t end = 0;  ///< Where the next line starts in the text.
};

/// The names that `line` would give to the columns.
std::vector<std::string> names_in(std::string_view line, char separator);

/// Tells the header from titles and comments by the `expected` names that it holds.
/// \throws InputError if no line holds one, or if two lines would do and disagree
CsvHeader find_header(std::string_view text, const std::string& file,
                      const std::vector<std::string>& expected);

/// Whether `line` holds all the names of `header`, in another order.
bool reorders(std::string_view line, const CsvHeader& header);

}  // namespace recharm
