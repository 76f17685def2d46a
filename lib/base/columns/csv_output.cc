#include "lib/base/columns/csv_output.h"

#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {

CsvCell::CsvCell(const std::string& text) : text_(one_line(text)) {
  const bool is_number = std::isfinite(exactly<double>(text_).value_or(NAN));
  if (text_.find_first_of("=+-@") == 0 && !is_number) text_.insert(text_.begin(), '\'');
  // In some languages a spreadsheet cuts cells at semicolons.
  if (text_.find_first_of(",;\"") != std::string::npos)
    text_ = '"' + replaced(text_, "\"", "\"\"") + '"';
}

CsvCell::CsvCell(std::optional<double> number)
    : text_(number && std::isfinite(*number) ? fmt::format("{}", *number) : "") {}

void write_csv_row(std::ostream& out, const std::vector<CsvCell>& cells) {
  for (const CsvCell& cell : cells) out << (&cell == cells.data() ? "" : ",") << cell.text();
  out << '\n';
}

}  // namespace recharm
