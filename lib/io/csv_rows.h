/// \file
/// Reads the rows of a table, all at once or piece by piece.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/io/csv_header.h"

namespace recharm {

/// Some columns of a table. Every number is finite.
struct CsvColumns {
  std::vector<std::vector<double>> numbers;  ///< A column for each name, in the order asked for.
  std::vector<int> lines;                    ///< Where each row stands in the file.
};

/// What reads the rows under one header, and remembers what can be judged only at their end. After
/// the first piece, copies may read the others side by side.
class CsvRows {
 public:
  struct Column {
    std::string name;
    std::size_t index = 0;
  };

  /// \param titles the text from the start of the file, at least up to the header
  /// \throws InputError if numbers stand there
  CsvRows(std::string file, CsvHeader header, std::vector<Column> columns, std::string_view titles);

  /// \param text whole rows, the first on line `line` of the file
  /// \throws InputError with file and line, for a malformed row or a cell that is no finite number
  CsvColumns read(std::string_view text, int line);
  /// Takes over what a copy has seen in a later piece.
  void follow_with(const CsvRows& later);
  /// \throws InputError for decimal marks that are in doubt, or for a row of totals
  void finish() const;

 private:
  // The first cell that was seen with some decimal mark.
  struct Sighting {
    int line = 0;
    std::string column;
    std::string cell;
  };

  bool wants(std::size_t index) const;
  bool could_be_row(std::string_view line) const;
  void check_comment(std::string_view line, std::string_view comment) const;
  std::string_view split(std::string_view text);
  bool is_empty_row(std::string_view row) const;
  void drop_trailing_comment();
  void check_length();
  void add_row(CsvColumns& table);
  double number_in(const Column& column);
  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail(const Sighting& place, std::string_view cause) const;

  std::string file_;
  CsvHeader header_;
  std::size_t width_;
  std::vector<Column> columns_;

  int line_ = 1;
  std::vector<std::string_view> cells_;
  std::size_t first_length_ = 0;
  int last_row_ = 0;
  std::string last_label_;
  std::optional<Sighting> point_;
  std::optional<Sighting> comma_;
  std::optional<Sighting> doubtful_comma_;
};

}  // namespace recharm
