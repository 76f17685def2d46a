#include "lib/base/columns/csv_output.h"

#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

bool is_number(const std::string& text) {
  double number = NAN;
  const char* const end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end && std::isfinite(number);
}

bool starts_a_formula(std::string_view text) { return trim(text).find_first_of("=+-@") == 0; }

}  // namespace

CsvCell::CsvCell(const std::string& text) : text_(one_line(text)) {
  if (starts_a_formula(text_) && !is_number(text_)) text_.insert(text_.begin(), '\'');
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
