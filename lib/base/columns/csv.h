/// \file
/// Reads columns of numbers from a table.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/columns/csv_rows.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text_pieces.h"

namespace recharm {

/// From the name that a column has in a file to that under which it is read, as `--rename` gives
/// them. A column that had the new name is hidden, and so is one whose new name is empty.
using Renames = std::map<std::string, std::string>;

/// A table of numbers under a header, as programs, spreadsheets and people write it.
///
/// Commas, semicolons, tabs or runs of spaces separate the cells. Titles, comments and empty rows
/// are skipped, and names are compared in any letter case. What could be read in two ways gets an
/// InputError with file and line. The text is read once, a piece at a time. One column is read by
///
///     CsvTable(TextPieces(path), any_of_names({"mass"})).read({"mass"}).numbers[0]
class CsvTable {
 public:
  /// \throws InputError if there is no header, two lines could be it, or it lacks a column that is
  ///   to be renamed
  CsvTable(TextPieces text, const HeaderClue& clue, const Renames& renames = {},
           const TableLimits& limits = {});

  const std::string& file() const { return text_.name(); }
  Location header_location() const { return {file(), header_.line}; }
  /// The names of all columns once they are renamed, in lower case.
  const std::vector<std::string>& names() const { return names_; }
  /// The name of a column with the letter case that the file gives it.
  std::string spelling(std::size_t column) const;
  bool is_renamed(std::size_t column) const { return names_[column] != header_.names[column]; }
  bool has(std::string_view name) const;

  /// Reads the columns `wanted`, which may have no rows. Other columns may hold anything.
  /// \throws InputError with file and line, for a column that is missing or doubled, a malformed
  ///   row, a cell that is no finite number, or a table past a limit
  CsvColumns read(const std::vector<std::string>& wanted);

  // The steps of read(), for a caller that takes the pieces side by side.

  /// \throws InputError for a column that is missing or doubled, or was renamed to none of these
  CsvRows rows(const std::vector<std::string>& wanted) const;
  /// The first piece holds the first row.
  CsvPiece next_piece();

 private:
  void read_head();
  void rename(const Renames& renames);
  std::size_t place_of(const std::string& name) const;
  std::string more_text();

  TextPieces text_;
  TableLimits limits_;
  std::uint64_t bytes_ = 0;
  std::string titles_;  // With the header.
  CsvHeader header_;
  std::vector<std::string> names_;
  CsvPiece pending_;
};

}  // namespace recharm
