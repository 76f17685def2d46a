#include "lib/base/columns/csv_row.h"

#include <algorithm>
#include <array>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

// A doubled quote stands for itself.
std::size_t closing_quote(std::string_view text, std::size_t opening) {
  std::size_t quote = text.find('"', opening + 1);
  while (quote != npos && text.substr(quote).starts_with("\"\"")) quote = text.find('"', quote + 2);
  return quote;
}

std::size_t skip_padding(std::string_view row, std::size_t i, char separator) {
  while (i < row.size() && is_blank(row[i]) && (separator == blanks || row[i] != separator)) ++i;
  return i;
}

std::size_t end_of_cell(std::string_view row, std::size_t i, char separator) {
  if (separator != blanks) return std::min(row.find(separator, i), row.size());
  while (i < row.size() && !is_blank(row[i])) ++i;
  return i;
}

}  // namespace

std::string_view first_line(std::string_view text) {
  const std::size_t end = text.find('\n');
  return end == npos ? text : text.substr(0, end + 1);
}

std::size_t count_lines(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); text.remove_prefix(first_line(text).size())) ++count;
  return count;
}

std::optional<std::string_view> comment_in(std::string_view line) {
  line.remove_prefix(skip_padding(line, 0, blanks));
  if (!line.starts_with('#')) return std::nullopt;
  constexpr std::array errors{"#N/A", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?", "#NULL!"};
  if (std::ranges::any_of(errors, [&](const char* error) { return line.starts_with(error); })) {
    return std::nullopt;
  }
  return line.substr(std::min(line.find_first_not_of('#'), line.size()));
}

std::optional<std::string_view> split_row(std::string_view text, char separator,
                                          std::vector<std::string_view>& cells) {
  cells.clear();
  std::string_view row = first_line(text);
  for (std::size_t start = 0;;) {
    start = skip_padding(row, start, separator);
    if (separator == blanks && (start == row.size() || comment_in(row.substr(start)))) return row;

    std::size_t end = 0;
    if (start < row.size() && row[start] == '"') {
      const std::size_t quote = closing_quote(text, start);
      if (quote == npos) return std::nullopt;
      if (quote >= row.size()) row = text.substr(0, quote + first_line(text.substr(quote)).size());
      cells.push_back(text.substr(start + 1, quote - start - 1));
      end = end_of_cell(row, quote + 1, separator);
      const std::string_view rest = trim(row.substr(quote + 1, end - quote - 1));
      if (comment_in(rest)) return row;
      if (!rest.empty()) return std::nullopt;
    } else {
      end = end_of_cell(row, start, separator);
      std::size_t last = end;
      while (last > start && is_blank(row[last - 1])) --last;
      cells.emplace_back(row.data() + start, last - start);
    }
    if (end == row.size()) return row;
    start = end + 1;
  }
}

std::vector<std::string_view> cells_of(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  if (!split_row(line, separator, cells)) cells.clear();
  return cells;
}

std::string_view before_comment(std::string_view cell) {
  const std::size_t mark = cell.find('#');
  return mark != npos && mark > 0 && is_blank(cell[mark - 1]) ? trim(cell.substr(0, mark)) : cell;
}

}  // namespace recharm
