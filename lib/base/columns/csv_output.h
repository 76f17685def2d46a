/// \file
/// Rows of CSV in which no text can be read as a spreadsheet's formula.
#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace recharm {

class CsvCell {
 public:
  /// Text that starts with `=`, `+`, `-` or `@` gets an apostrophe in front, unless it is a number.
  CsvCell(const std::string& text = "");
  CsvCell(const char* text) : CsvCell(std::string(text)) {}
  /// With the digits that read back exactly. What is missing or not finite is an empty cell.
  CsvCell(std::optional<double> number);
  CsvCell(double number) : CsvCell(std::optional(number)) {}

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

void write_csv_row(std::ostream& out, const std::vector<CsvCell>& cells);

}  // namespace recharm
