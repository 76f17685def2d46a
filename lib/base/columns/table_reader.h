/// \file
/// Finds the columns of a table by name, and reads them.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/columns/named_columns.h"
#include "lib/base/columns/row_cut.h"

namespace recharm {

/// From the name that a column has in a table to that under which it is read. A column that had the
/// new name is hidden, and so is one whose new name is empty.
using Renames = std::map<std::string, std::string>;

/// One pass over a table of any format. Names are compared in any letter case. One column is read by
///
///     TableReader(path, any_of_names({"mass"})).read({"mass"}).numbers[0]
class TableReader {
 public:
  /// \param cuts each a RowCut, in the new names. Only rows that pass all are read.
  /// \throws InputError if the table cannot be opened, or lacks a column that is to be renamed or
  ///   cut on
  TableReader(TableInput input, const HeaderClue& clue, const Renames& renames = {},
              const std::vector<std::string>& cuts = {});

  const std::string& file() const { return input_.name(); }
  Location header_location() const { return {file(), columns_->header_line()}; }
  /// The names of all columns once they are renamed, in lower case.
  const std::vector<std::string>& names() const { return names_; }
  /// The name of a column with the letter case that the table gives it.
  std::string spelling(std::size_t column) const;
  const std::vector<std::string>& spellings() const { return written_; }
  bool is_renamed(std::size_t column) const;
  bool has(std::string_view name) const;
  /// As NamedColumns::fault_of().
  std::string fault_of(const std::string& name) const { return columns_->fault_of(place_of(name)); }
  bool is_stream() const { return input_.is_stream(); }

  /// Reads the columns `wanted`, which may have no rows.
  /// \throws InputError with file and line, for a column that is missing or doubled or was renamed
  ///   to none of these, a malformed row, or a cell that is no finite number, and if the cuts
  ///   leave no row
  TableRows read(const std::vector<std::string>& wanted);
  /// The same, a chunk at a time.
  void read(const std::vector<std::string>& wanted, const TakeRows& take);
  /// A look at no more than `count` rows, whose cells need not be finite. Unless it is_stream(),
  /// the table can be read afterwards.
  TableRows first_rows(const std::vector<std::string>& wanted, std::size_t count);

 private:
  std::size_t place_of(const std::string& name) const;
  std::vector<std::size_t> places_of(const std::vector<std::string>& wanted) const;
  std::vector<std::size_t> with_those_of_cuts(std::vector<std::size_t> columns) const;
  void read_selected(const std::vector<std::size_t>& columns, const TakeRows& take);

  TableInput input_;
  HeaderClue clue_;
  std::vector<RowCut> cuts_;
  bool is_used_ = false;
  std::unique_ptr<NamedColumns> columns_;
  std::vector<std::string> written_;
  std::vector<std::string> names_;
};

}  // namespace recharm
