/// \file
/// Finds the columns of a table by name, and reads them.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/columns/named_columns.h"

namespace recharm {

/// From the name that a column has in a table to that under which it is read. A column that had the
/// new name is hidden, and so is one whose new name is empty.
using Renames = std::map<std::string, std::string>;

/// One pass over a table of any format. Names are compared in any letter case. One column is read by
///
///     TableReader(path, any_of_names({"mass"})).read({"mass"}).numbers[0]
class TableReader {
 public:
  /// \throws InputError if the table cannot be opened, or lacks a column that is to be renamed
  TableReader(TableInput input, const HeaderClue& clue, const Renames& renames = {});

  const std::string& file() const { return input_.name(); }
  Location header_location() const { return {file(), columns_->header_line()}; }
  /// The names of all columns once they are renamed, in lower case.
  const std::vector<std::string>& names() const { return names_; }
  /// The name of a column with the letter case that the table gives it.
  std::string spelling(std::size_t column) const;
  bool is_renamed(std::size_t column) const;
  bool has(std::string_view name) const;

  /// Reads the columns `wanted`, which may have no rows.
  /// \throws InputError with file and line, for a column that is missing or doubled or was renamed
  ///   to none of these, a malformed row, or a cell that is no finite number
  TableRows read(const std::vector<std::string>& wanted);
  /// The same, a chunk at a time.
  void read(const std::vector<std::string>& wanted, const TakeRows& take);

 private:
  std::size_t place_of(const std::string& name) const;

  TableInput input_;
  std::unique_ptr<NamedColumns> columns_;
  std::vector<std::string> written_;
  std::vector<std::string> names_;
};

}  // namespace recharm
