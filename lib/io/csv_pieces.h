/// \file
/// Cuts a table that need not fit into memory between its rows.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "lib/io/csv.h"

namespace recharm {

/// Gives about so many bytes of whole lines, as TextPieces::next() does.
using TextSource = std::function<std::string(std::size_t size)>;

class CsvPieces {
 public:
  struct Piece {
    std::string text;  ///< Whole rows; empty at the end of the table.
    int line = 0;      ///< Of the first.
  };

  /// \throws InputError as CsvTable does
  CsvPieces(TextSource source, std::string file, const std::vector<std::string>& expected);
  CsvPieces(CsvPieces&&) = delete;

  /// For its names and for CsvTable::rows().
  const CsvTable& head() const { return table_; }
  /// The first piece holds the first row.
  Piece next();

 private:
  TextSource source_;
  std::string head_;
  CsvTable table_;
  Piece pending_;
};

}  // namespace recharm
