/// \file
/// Cuts the text of a table into lines and cells.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace recharm {

/// The separator that stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

/// The first line of `text`, with its line end.
std::string_view first_line(std::string_view text);

std::size_t count_lines(std::string_view text);

/// What follows the `#` of a comment. A spreadsheet's error value is a cell, and no comment.
std::optional<std::string_view> comment_in(std::string_view line);

/// Cuts the first row of `text` into `cells`, which lose their quotes and the spaces round them.
/// A quoted cell may run over several lines. Between `blanks`, a comment ends the row.
/// \return the row with its line end, or nothing if a quote is not closed at the end of a cell
std::optional<std::string_view> split_row(std::string_view text, char separator,
                                          std::vector<std::string_view>& cells);

/// The cells of one line; none if its quotes are broken.
std::vector<std::string_view> cells_of(std::string_view line, char separator);

/// `cell` up to a `#` that follows a space.
std::string_view before_comment(std::string_view cell);

}  // namespace recharm
