#include "lib/io/csv.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/io/csv_cell.h"
#include "lib/io/csv_row.h"
#include "lib/io/text.h"

namespace recharm {
namespace {

using Form = CellNumber::Form;

struct Column {
  std::string name;
  std::size_t index = 0;
};

// The first cell that was seen with some decimal mark.
struct Sighting {
  int line = 0;
  const Column* column = nullptr;
  std::string_view cell;

  explicit operator bool() const { return column != nullptr; }
};

std::size_t count_lines(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); text.remove_prefix(first_line(text).size())) ++count;
  return count;
}

bool is_empty(std::string_view cell) { return cell.empty(); }

// One pass over the text.
class RowReader {
 public:
  RowReader(const std::string& file, const CsvHeader& header, std::vector<Column> columns)
      : file_(file), header_(header), width_(header.names.size()), columns_(std::move(columns)) {}

  CsvColumns read(std::string_view text) {
    check_titles(text.substr(0, header_.end));
    text.remove_prefix(header_.end);

    CsvColumns table{std::vector<std::vector<double>>(columns_.size())};
    const std::size_t most_rows = count_lines(text);
    for (std::vector<double>& numbers : table.numbers) numbers.reserve(most_rows);
    while (!text.empty()) {
      std::string_view row = first_line(text);
      if (const auto comment = comment_in(row)) {
        check_comment(row, *comment);
      } else {
        row = split(text);
        if (!is_empty_row(row)) add_row(table);
      }
      line_ += static_cast<int>(count_lines(row));
      text.remove_prefix(row.size());
    }
    check_decimal_marks();
    check_last_label();
    return table;
  }

 private:
  bool wants(std::size_t index) const {
    return std::ranges::find(columns_, index, &Column::index) != columns_.end();
  }

  bool could_be_row(std::string_view line) const {
    const std::vector<std::string_view> cells = cells_of(line, header_.separator);
    return cells.size() >= width_ && std::ranges::all_of(columns_, [&](const Column& column) {
             return read_cell(cells[column.index]).is_usable();
           });
  }

  void check_titles(std::string_view text) {
    for (; !text.empty(); ++line_) {
      const std::string_view line = first_line(text);
      if (line_ < header_.line && !comment_in(line) && could_be_row(line)) {
        fail(fmt::format("numbers stand above the header on line {}; move them, or put # first",
                         header_.line));
      }
      text.remove_prefix(line.size());
    }
  }

  void check_comment(std::string_view line, std::string_view comment) const {
    if (reorders(comment, header_)) {
      fail(fmt::format("a second header orders the columns unlike line {}", header_.line));
    }
    if (comment.starts_with(' ') || !could_be_row(line)) return;
    fail("this may be a comment or a row; put a space after the #, or quote the first cell");
  }

  std::string_view split(std::string_view text) {
    const std::optional<std::string_view> row = split_row(text, header_.separator, cells_);
    if (!row) fail("a quote is not closed at the end of its cell");
    if (count_lines(*row) == 1) return *row;
    // Two stray quotes in a column of remarks would hide the rows between them.
    for (const std::string_view cell : cells_) {
      if (count_lines(cell) > 1 &&
          std::cmp_greater_equal(std::ranges::count(cell, header_.separator) + 1, width_)) {
        fail("a quote is not closed on this line, and seems to swallow a row");
      }
    }
    return *row;
  }

  bool is_empty_row(std::string_view row) const {
    // In a single column, "" is how pandas writes a missing value.
    if (width_ == 1 && row.starts_with('"')) return false;
    return std::ranges::all_of(cells_, is_empty);
  }

  void drop_trailing_comment() {
    if (cells_.size() < width_) return;
    const std::string_view last = before_comment(cells_[width_ - 1]);
    if (last.size() < cells_[width_ - 1].size() ||
        (cells_.size() > width_ && cells_[width_].starts_with("# "))) {
      cells_.resize(width_);
      cells_.back() = last;
    }
  }

  void check_length() {
    if (first_length_ == 0) first_length_ = cells_.size();
    if (cells_.size() == width_) return;
    const std::string lengths =
        fmt::format("the row has {} {}, but the header on line {} has {}", cells_.size(),
                    cells_.size() == 1 ? "cell" : "cells", header_.line, width_);
    if (cells_.size() < width_) {
      fail(fmt::format("{}; it ends before the column '{}'", lengths,
                       excerpt(header_.names[cells_.size()])));
    }
    // If the last column may be empty, one long row among others may have a separator too many
    // anywhere, and not at its end.
    const auto surplus = cells_.begin() + static_cast<std::ptrdiff_t>(width_);
    if (std::all_of(surplus, cells_.end(), is_empty) &&
        (cells_.size() == first_length_ || wants(width_ - 1))) {
      return;
    }
    fail(lengths +
         (header_.separator == ','
              ? "; name every column, and quote a cell that has a comma, even a decimal one"
              : "; name every column, and quote a cell that holds the separator"));
  }

  void add_row(CsvColumns& table) {
    drop_trailing_comment();
    check_length();
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      table.numbers[i].push_back(number_in(columns_[i]));
    }
    table.lines.push_back(line_);
    last_row_ = line_;
    last_label_ = cells_.front();
  }

  double number_in(const Column& column) {
    const Sighting here{line_, &column, cells_[column.index]};
    const CellNumber number = read_cell(here.cell);
    switch (number.form) {
      case Form::plain:
        if (!point_ && here.cell.find('.') != std::string_view::npos) point_ = here;
        break;
      case Form::decimal_comma:
        if (!comma_) comma_ = here;
        break;
      case Form::doubtful_comma:
        if (!doubtful_comma_) doubtful_comma_ = here;
        break;
      case Form::not_finite:
        fail(here, "is not a finite number");
      case Form::out_of_range:
        fail(here, "is beyond the range of double precision");
      case Form::empty:
        fail(fmt::format("column '{}': the cell is empty", excerpt(column.name)));
      case Form::text:
        fail(here, folded_name(here.cell) == header_.names[column.index]
                       ? "is not a number; remove this second header"
                       : "is not a number");
    }
    return number.value;
  }

  // Where both marks occur, either may group thousands.
  void check_decimal_marks() const {
    if (point_ && comma_) {
      fail(comma_, fmt::format("has a decimal comma, but '{}' on line {} has a point; use one mark",
                               excerpt(point_.cell), point_.line));
    }
    if (doubtful_comma_ && !comma_) {
      fail(doubtful_comma_, "may be a fraction or thousands; write a decimal point, or no comma");
    }
  }

  // A spreadsheet's row of totals would pass for one more measurement.
  void check_last_label() const {
    std::string label = folded_name(last_label_);
    if (label.ends_with(':')) label.pop_back();
    if (label != "total" && label != "totals" && label != "sum") return;
    throw InputError({file_, last_row_}, "this seems to be a row of totals; remove it");
  }

  [[noreturn]] void fail(std::string_view cause) const { throw InputError({file_, line_}, cause); }
  [[noreturn]] void fail(const Sighting& place, std::string_view cause) const {
    throw InputError({file_, place.line},
                     fmt::format("column '{}': '{}' {}", excerpt(place.column->name),
                                 excerpt(place.cell), cause));
  }

  const std::string& file_;
  const CsvHeader& header_;
  std::size_t width_;
  std::vector<Column> columns_;

  int line_ = 1;
  std::vector<std::string_view> cells_;
  std::size_t first_length_ = 0;
  int last_row_ = 0;
  std::string_view last_label_;
  Sighting point_;
  Sighting comma_;
  Sighting doubtful_comma_;
};

}  // namespace

CsvTable::CsvTable(std::string_view text, std::string file,
                   const std::vector<std::string>& expected)
    : text_(text), file_(std::move(file)), header_(find_header(text, file_, expected)) {}

bool CsvTable::has(std::string_view name) const {
  return std::ranges::find(names(), folded_name(name)) != names().end();
}

CsvColumns CsvTable::read(const std::vector<std::string>& wanted) const {
  std::vector<Column> columns;
  for (const std::string& name : wanted) {
    const auto first = std::ranges::find(names(), folded_name(name));
    if (first == names().end()) {
      throw InputError(header_location(),
                       fmt::format("the column '{}' is missing; the header has '{}'", excerpt(name),
                                   excerpt(join(names(), ","))));
    }
    const auto second = std::find(first + 1, names().end(), *first);
    if (second != names().end()) {
      throw InputError(
          header_location(),
          fmt::format("the column '{}' is given twice, as cells {} and {}", excerpt(name),
                      first - names().begin() + 1, second - names().begin() + 1));
    }
    columns.push_back({name, static_cast<std::size_t>(first - names().begin())});
  }
  return RowReader(file_, header_, std::move(columns)).read(text_);
}

}  // namespace recharm
