/// \file
/// Tables as text.
#pragma once

#include <memory>

#include "lib/base/columns/csv_rows.h"
#include "lib/base/columns/named_columns.h"
#include "lib/base/io/text_pieces.h"

namespace recharm {

/// A table of numbers under a header, as programs, spreadsheets and people write it.
///
/// Commas, semicolons, tabs or runs of spaces separate the cells. Titles, comments and empty rows
/// are skipped. What could be read in two ways gets an InputError with file and line. The text is
/// read once, a piece at a time.
/// \throws InputError if there is no header, or two lines could be it
std::unique_ptr<NamedColumns> open_csv(TextPieces text, const HeaderClue& clue,
                                       const TableLimits& limits = {});

}  // namespace recharm
