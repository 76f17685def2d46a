/// \file
/// Tables as text.
#pragma once

#include <cstdint>
#include <memory>

#include "lib/base/columns/named_columns.h"
#include "lib/base/io/text_pieces.h"

namespace recharm {

/// What a table may have at most. The manual's page on limits lists these.
struct TableLimits {
  std::size_t columns = 20'000;
  std::size_t rows = 100'000'000;
  int lines = 1'000'000'000;
  std::uint64_t bytes = 100'000'000'000;  ///< Of text, once it is unpacked.
  /// Bytes of comments and empty rows at a stretch. A spreadsheet may end in a million empty rows.
  std::size_t gap = 50'000'000;
};

/// A table of numbers under a header, as programs, spreadsheets and people write it.
///
/// Commas, semicolons, tabs or runs of spaces separate the cells. Titles, comments and empty rows
/// are skipped. What could be read in two ways gets an InputError with file and line. The text is
/// read once, a piece at a time.
/// \throws InputError if there is no header, or two lines could be it
std::unique_ptr<NamedColumns> open_csv(TextPieces text, const HeaderClue& clue,
                                       const TableLimits& limits = {});

}  // namespace recharm
