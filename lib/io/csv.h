/// \file
/// Reads columns of numbers from a table.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lib/io/csv_rows.h"
#include "lib/io/error.h"

namespace recharm {

/// A table of numbers under a header, as programs, spreadsheets and people write it.
///
/// Commas, semicolons, tabs or runs of spaces separate the cells. Titles, comments and empty rows
/// are skipped, and names are compared in any letter case. What could be read in two ways gets an
/// InputError with file and line. One column is read by
///
///     CsvTable(text, file, {"mass"}).read({"mass"}).numbers[0]
class CsvTable {
 public:
  /// \param text as read_text_file() gives it; it must outlive the table
  /// \param file the name that errors give
  /// \param expected names by which to recognise the header, which must hold at least one
  /// \throws InputError if there is no header, or two lines could be it
  CsvTable(std::string_view text, std::string file, const std::vector<std::string>& expected);

  const CsvHeader& header() const { return header_; }
  Location header_location() const { return {file_, header_.line}; }
  /// The names of all columns, in lower case.
  const std::vector<std::string>& names() const { return header_.names; }
  bool has(std::string_view name) const;

  /// Reads the columns `wanted`, which may have no rows. Other columns may hold anything.
  /// \throws InputError with file and line, for a column that is missing or doubled, a malformed
  ///   row, or a cell that is no finite number
  CsvColumns read(const std::vector<std::string>& wanted) const;
  /// What reads those columns, for a table that comes in CsvPieces.
  /// \throws InputError for a column that is missing or doubled
  CsvRows rows(const std::vector<std::string>& wanted) const;

 private:
  std::string_view text_;
  std::string file_;
  CsvHeader header_;
};

}  // namespace recharm
