/// \file
/// Tables of numbers whose columns have names, whatever holds them.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lib/base/io/error.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {

/// Some rows of some columns.
struct TableRows {
  std::vector<std::vector<double>> numbers;  ///< A column for each that was asked for, in order.
  /// Where each row stands, for messages: its line in a text, or else its number from 1.
  std::vector<int> lines;
  std::string file;  ///< Where a table has several, the one that these rows are of.

  std::size_t size() const { return lines.size(); }
};

/// Works on a chunk of rows, perhaps beside others. What it returns is run in the order of the rows.
using TakeRows = std::function<Finish(TableRows)>;

/// An open table. This is all that a format has to provide.
class NamedColumns {
 public:
  virtual ~NamedColumns() = default;

  /// As the table spells them.
  virtual std::vector<std::string> names() const = 0;
  /// Where the names stand; 0 if the table has no lines.
  virtual int header_line() const { return 0; }
  /// Why a column does not hold one number for each row, if that is known before it is read.
  virtual std::string fault_of(std::size_t /*column*/) const { return ""; }
  /// If not, the table is opened anew for a second read().
  virtual bool can_be_read_again() const { return false; }
  /// Hands all rows to `take`, a chunk at a time, as run_in_order() does.
  /// \param columns places in names(). The other columns may hold anything.
  virtual void read(const std::vector<std::size_t>& columns, const TakeRows& take) = 0;
};

/// The names by which the header of a text is told from titles and comments.
struct HeaderClue {
  std::string description;                           ///< For the message that none was found.
  std::function<bool(const std::string&)> includes;  ///< It is given a folded_name().
};

HeaderClue any_of_names(const std::vector<std::string>& names);

/// Columns in memory, by their names.
using ColumnsByName = std::map<std::string, std::vector<double>>;

/// Where a table comes from. Copies are cheap, and nothing is read until it is opened.
class TableInput {
 public:
  using Open = std::function<std::unique_ptr<NamedColumns>(const HeaderClue&)>;

  /// A CSV file, which may be gzipped, or else the files of table_files(), one after the other. `-`
  /// is standard input, and an empty path is no table.
  TableInput(const std::string& path = "");
  TableInput(const char* path) : TableInput(std::string(path)) {}
  /// \throws InputError if the columns differ in length
  TableInput(ColumnsByName columns, std::string name = "the table in memory");
  /// A format of one's own.
  /// \param open may be called more than once
  TableInput(Open open, std::string name) : open_(std::move(open)), name_(std::move(name)) {}
  /// The bytes of a CSV file.
  static TableInput of_text(std::string bytes, const std::string& name);
  /// The rows of one after those of the other. Each needs the columns that are read of the first.
  static TableInput chain(const std::vector<TableInput>& parts);

  bool empty() const { return name_.empty(); }
  /// What messages call it.
  const std::string& name() const { return name_; }
  /// Empty unless it is a file.
  const std::string& path() const { return path_; }
  /// The same of each part of a chain.
  const std::vector<std::string>& paths() const { return paths_; }
  /// Whether it can be read only once, as standard input.
  bool is_stream() const { return is_stream_; }
  std::unique_ptr<NamedColumns> open(const HeaderClue& clue) const { return open_(clue); }

 private:
  Open open_;
  std::string name_;
  std::string path_;
  std::vector<std::string> paths_;
  bool is_stream_ = false;
};

}  // namespace recharm
