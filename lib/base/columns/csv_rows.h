/// \file
/// Reads the rows of a table, all at once or piece by piece.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/columns/csv_header.h"

namespace recharm {

/// Whole rows of a table.
struct CsvPiece {
  std::string text;  ///< Empty at the end of the table.
  int line = 0;      ///< Of the first.
};

/// What a table may have at most. The manual's page on limits lists these.
struct TableLimits {
  std::size_t columns = 20'000;
  std::size_t rows = 100'000'000;
  int lines = 1'000'000'000;
  std::uint64_t bytes = 100'000'000'000;  ///< Of text, once it is unpacked.
  /// Bytes of comments and empty rows at a stretch. A spreadsheet may end in a million empty rows.
  std::size_t gap = 50'000'000;
};

/// What reads the rows under one header, and remembers what can be judged only at their end. After
/// the first piece, copies may read the others side by side.
class CsvRows {
 public:
  /// \param columns the places of those to be read
  /// \param titles the text from the start of the file, at least up to the header
  /// \throws InputError if numbers stand there
  CsvRows(std::string file, CsvHeader header, std::vector<std::size_t> columns,
          std::string_view titles, const TableLimits& limits);

  /// \throws InputError with file and line, for a malformed row or a cell that is no finite number
  TableRows read(const CsvPiece& piece);
  /// Takes over what a copy has seen in the next piece.
  /// \throws InputError past the limit on rows, or on the gaps between them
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
  void add_row(TableRows& table);
  double number_in(std::size_t column);
  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail(const Sighting& place, std::string_view cause) const;

  std::string file_;
  std::shared_ptr<const CsvHeader> header_;
  std::size_t width_;
  std::vector<std::size_t> columns_;
  TableLimits limits_;

  int line_ = 1;
  std::vector<std::string_view> cells_;
  std::size_t first_length_ = 0;
  // In the piece that was read last, or else in all that were taken over.
  std::size_t rows_ = 0;
  std::size_t gap_ = 0;  // Since the last piece with a row.
  int last_row_ = 0;
  std::string last_label_;
  std::optional<Sighting> point_;
  std::optional<Sighting> comma_;
  std::optional<Sighting> doubtful_comma_;
};

}  // namespace recharm
