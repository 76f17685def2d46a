#include "lib/base/columns/csv.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <exception>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/base/columns/csv_cell.h"
#include "lib/base/columns/csv_header.h"
#include "lib/base/columns/csv_row.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Text and numbers of this size stay in the second-level cache.
constexpr std::size_t piece_size = 256U << 10U;
constexpr std::size_t longest_head = 4 * longest_line;

using Form = CellNumber::Form;

bool is_empty(std::string_view cell) { return cell.empty(); }

bool is_overflow(std::string_view cell) {
  return cell.size() >= 3 && cell.find_first_not_of('#') == std::string_view::npos;
}

constexpr std::string_view overflow_advice =
    "is what a spreadsheet shows in too narrow a column; widen that and save the table again";

void check_limit(const std::string& file, std::uint64_t count, std::uint64_t limit,
                 std::string_view things) {
  if (count <= limit) return;
  throw InputError({file},
                   fmt::format("the table has more than the limit of {} {}", limit, things));
}

// Whole rows of a table.
struct CsvPiece {
  std::string text;  // Empty at the end of the table.
  int line = 0;      // Of the first.
};

// Reads the rows under one header, and remembers what can be judged only at their end. After the
// first piece, copies may read the others side by side.
class CsvRows {
 public:
  CsvRows(std::string file, const CsvHeader& header, std::vector<std::size_t> columns,
          const TableLimits& limits)
      : file_(std::move(file)),
        header_(&header),
        width_(header.names.size()),
        columns_(std::move(columns)),
        limits_(limits),
        is_wanted_(width_),
        numbers_(width_) {
    for (const std::size_t column : columns_) is_wanted_[column] = 1;
  }

  void check_titles(std::string_view titles) {
    for (; line_ < header_->line; ++line_) {
      const std::string_view line = first_line(titles);
      if (!comment_in(line) && could_be_row(line)) {
        fail(fmt::format("numbers stand above the header on line {}; move them, or put # first",
                         header_->line));
      }
      titles.remove_prefix(line.size());
    }
  }

  TableRows read(const CsvPiece& piece) {
    std::string_view text = piece.text;
    line_ = piece.line;
    TableRows table{std::vector<std::vector<double>>(columns_.size())};
    const std::size_t most_rows = std::min(count_lines(text), text.size() / width_ + 1);
    for (std::vector<double>& numbers : table.numbers) numbers.reserve(most_rows);
    while (!text.empty()) {
      std::string_view row = first_line(text);
      if (add_plain_row(row, table)) {
        ++line_;
        text.remove_prefix(row.size());
        continue;
      }
      if (const auto comment = comment_in(row)) {
        check_comment(row, *comment);
      } else {
        row = split(text);
        if (!is_empty_row(row)) add_row(table);
      }
      line_ += static_cast<int>(count_lines(row));
      text.remove_prefix(row.size());
    }
    cells_ = std::vector<std::string_view>();
    rows_ = table.lines.size();
    gap_ = rows_ == 0 ? piece.text.size() : 0;
    return table;
  }

  // Takes over what a copy has seen in the next piece.
  void follow_with(const CsvRows& later) {
    for (const auto mark : {&CsvRows::point_, &CsvRows::comma_, &CsvRows::doubtful_comma_}) {
      if (!(this->*mark)) this->*mark = later.*mark;
    }
    if (first_length_ == 0) first_length_ = later.first_length_;
    rows_ += later.rows_;
    check_limit(file_, rows_, limits_.rows, "rows");
    gap_ = later.rows_ == 0 ? gap_ + later.gap_ : 0;
    if (gap_ > limits_.gap) {
      throw InputError(
          {file_, std::max(last_row_, header_->line)},
          fmt::format("more than the limit of {} bytes of comments and empty rows follow this line",
                      limits_.gap));
    }
    if (later.rows_ == 0) return;
    last_row_ = later.last_row_;
    last_label_ = later.last_label_;
  }

  void finish() const {
    // Where both marks occur, either may group thousands.
    if (point_ && comma_) {
      fail(*comma_,
           fmt::format("has a decimal comma, but '{}' on line {} has a point; use one mark",
                       excerpt(point_->cell), point_->line));
    }
    if (doubtful_comma_ && !comma_) {
      fail(*doubtful_comma_, "may be a fraction or thousands; write a decimal point, or no comma");
    }
    // A spreadsheet's row of totals would pass for one more measurement.
    std::string label = folded_name(last_label_);
    if (label.ends_with(':')) label.pop_back();
    constexpr std::array summaries{"total", "totals", "grand total", "sum",   "mean",  "average",
                                   "avg",   "median", "std",         "stdev", "count", "max"};
    if (std::ranges::count(summaries, label) == 0) return;
    throw InputError({file_, last_row_}, "this seems to be a row of totals or means; remove it");
  }

 private:
  // The first cell that was seen with some decimal mark.
  struct Sighting {
    int line = 0;
    std::string column;
    std::string cell;
  };

  bool could_be_row(std::string_view line) const {
    if (line.size() + 1 < width_) return false;
    const std::vector<std::string_view> cells = cells_of(line, header_->separator);
    return cells.size() >= width_ && std::ranges::all_of(columns_, [&](std::size_t column) {
             return read_cell(cells[column]).is_usable();
           });
  }

  void check_comment(std::string_view line, std::string_view comment) const {
    const std::string_view first_cell =
        trim(line.substr(0, line.find(header_->separator, line.find('#'))));
    if (is_overflow(first_cell) && could_be_row(replaced(line, "#", "0"))) {
      fail(fmt::format("'{}' {}; if it is a comment, start it with '# '", excerpt(first_cell),
                       overflow_advice));
    }
    if (reorders(comment, *header_)) {
      fail(fmt::format("a second header orders the columns unlike line {}", header_->line));
    }
    if (comment.starts_with(' ') || (header_->separator == blanks && comment.starts_with('\t')))
      return;
    // With a letter for the #, as a part of the first cell.
    if (!could_be_row("n" + std::string(comment))) return;
    fail("this may be a comment or a row; put a space after the #, or quote the first cell");
  }

  std::string_view split(std::string_view text) {
    const std::optional<std::string_view> row = split_row(text, header_->separator, cells_);
    if (!row) fail("a quote is not closed at the end of its cell");
    if (count_lines(*row) == 1) return *row;
    // Two stray quotes in a column of remarks would hide the rows between them.
    for (const std::string_view cell : cells_) {
      if (count_lines(cell) > 1 &&
          std::cmp_greater_equal(std::ranges::count(cell, header_->separator) + 1, width_)) {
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
                    cells_.size() == 1 ? "cell" : "cells", header_->line, width_);
    if (cells_.size() < width_) {
      fail(fmt::format("{}; it ends before the column '{}'", lengths,
                       excerpt(header_->written[cells_.size()])));
    }
    // If the last column may be empty, one long row among others may have a separator too many
    // anywhere, and not at its end.
    const auto surplus = cells_.begin() + static_cast<std::ptrdiff_t>(width_);
    if (std::all_of(surplus, cells_.end(), is_empty) &&
        (cells_.size() == first_length_ || std::ranges::count(columns_, width_ - 1) > 0)) {
      return;
    }
    fail(fmt::format(
        "{}; name every column, also an index, and quote a cell that {}", lengths,
        header_->separator == ',' ? "has a comma, even a decimal one" : "holds the separator"));
  }

  // The quick way for a row as programs write it, once the table has shown its decimal point. It
  // leaves any other row to add_row(), which gives such a one the same numbers.
  bool add_plain_row(std::string_view row, TableRows& table) {
    const char separator = header_->separator;
    if (!point_ || separator == blanks || !row.ends_with('\n')) return false;
    row.remove_suffix(row.ends_with("\r\n") ? 2 : 1);
    const char* next = row.data();
    const char* const end = next + row.size();
    for (std::size_t column = 0; column < width_; ++column) {
      if (column > 0) {
        if (next == end || *next != separator) return false;
        ++next;
      }
      if (is_wanted_[column] != 0) {
        const auto [stop, status] = std::from_chars(next, end, numbers_[column]);
        if (status != std::errc{}) return false;
        next = stop;
      } else {
        next =
            std::find_if(next, end, [=](char c) { return c == separator || c == '"' || c == '#'; });
      }
    }
    if (next != end) return false;
    for (std::size_t i = 0; i < columns_.size(); ++i)
      table.numbers[i].push_back(numbers_[columns_[i]]);
    table.lines.push_back(last_row_ = line_);
    last_label_ = is_wanted_[0] != 0 ? "" : trim(row.substr(0, row.find(separator)));
    return true;
  }

  void add_row(TableRows& table) {
    drop_trailing_comment();
    check_length();
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      table.numbers[i].push_back(number_in(columns_[i]));
    }
    table.lines.push_back(line_);
    last_row_ = line_;
    last_label_ = cells_.front();
  }

  double number_in(std::size_t column) {
    const std::string_view cell = cells_[column];
    const auto here = [&] { return Sighting{line_, header_->written[column], std::string(cell)}; };
    const CellNumber number = read_cell(cell);
    switch (number.form) {
      case Form::plain:
        if (!point_ && cell.find('.') != std::string_view::npos) point_ = here();
        break;
      case Form::decimal_comma:
        if (!comma_) comma_ = here();
        break;
      case Form::doubtful_comma:
        if (!doubtful_comma_) doubtful_comma_ = here();
        break;
      case Form::not_finite:  // A cut may leave the row out.
        break;
      case Form::out_of_range:
        fail(here(), "is beyond the range of double precision");
      case Form::empty:
        fail(fmt::format("column '{}': the cell is empty", excerpt(header_->written[column])));
      case Form::text:
        if (is_overflow(cell)) fail(here(), overflow_advice);
        fail(here(), folded_name(cell) == header_->names[column]
                         ? "is not a number; remove this second header"
                         : "is not a number");
    }
    return number.value;
  }

  [[noreturn]] void fail(std::string_view cause) const { throw InputError({file_, line_}, cause); }

  [[noreturn]] void fail(const Sighting& place, std::string_view cause) const {
    throw InputError({file_, place.line}, fmt::format("column '{}': '{}' {}", excerpt(place.column),
                                                      excerpt(place.cell), cause));
  }

  std::string file_;
  const CsvHeader* header_;
  std::size_t width_;
  std::vector<std::size_t> columns_;
  TableLimits limits_;
  std::vector<char> is_wanted_;
  std::vector<double> numbers_;  // Of one row.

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

// The length of `text` up to a row whose quotes are not closed. A cell may run over several lines.
std::size_t whole_rows_of(std::string_view text, char separator) {
  if (text.find('"') == std::string_view::npos) return text.size();
  std::size_t end = 0;
  for (std::vector<std::string_view> cells; end < text.size();) {
    const std::string_view line = first_line(text.substr(end));
    const std::optional<std::string_view> row =
        comment_in(line) ? line : split_row(text.substr(end), separator, cells);
    if (!row) break;
    end += row->size();
  }
  return end;
}

class CsvTable final : public NamedColumns {
 public:
  CsvTable(TextPieces text, const HeaderClue& clue, const TableLimits& limits)
      : text_(std::move(text)), limits_(limits) {
    read_head();
    header_ = find_header(titles_, file(), clue);
    if (header_.names.size() > limits_.columns) {
      throw InputError({file(), header_.line},
                       fmt::format("the header has {} columns, and the limit is {}",
                                   header_.names.size(), limits_.columns));
    }
    pending_ = {titles_.substr(header_.end), header_.line + 1};
    titles_ = titles_.substr(0, header_.end);
  }

  std::vector<std::string> names() const override { return header_.written; }
  int header_line() const override { return header_.line; }

  void read(const std::vector<std::size_t>& columns, const TakeRows& take) override {
    CsvRows seen(file(), header_, columns, limits_);
    seen.check_titles(titles_);
    const auto parse = [&](CsvRows rows, const CsvPiece& piece) -> Finish {
      TableRows numbers = rows.read(piece);
      Finish finish;
      try {
        finish = take(std::move(numbers));
      } catch (const InputError&) {
        finish = [&seen, fault = std::current_exception()] {
          seen.finish();  // A number that is in doubt may be to blame.
          std::rethrow_exception(fault);
        };
      }
      return [&seen, rows = std::move(rows), finish = std::move(finish)] {
        seen.follow_with(rows);
        finish();
      };
    };
    parse(seen, next_piece())();
    const CsvRows after_first = seen;
    run_in_order([&]() -> Task {
      const auto piece = std::make_shared<const CsvPiece>(next_piece());
      if (piece->text.empty()) return nullptr;
      return [&, piece] { return parse(after_first, *piece); };
    });
    seen.finish();
  }

 private:
  const std::string& file() const { return text_.name(); }

  // As much as find_header() may look at.
  void read_head() {
    for (int lines = 0, titles = 0;
         lines <= most_head_lines && titles <= most_title_lines && titles_.size() < longest_head;) {
      const std::string more = more_text();
      if (more.empty()) break;
      for (std::string_view rest = more; !rest.empty(); ++lines) {
        titles += comment_in(first_line(rest)) ? 0 : 1;
        rest.remove_prefix(first_line(rest).size());
      }
      titles_ += as_utf8(more);
    }
  }

  std::string more_text() {
    std::string text = text_.next(piece_size);
    bytes_ += text.size();
    check_limit(file(), bytes_, limits_.bytes, "bytes");
    return text;
  }

  CsvPiece next_piece() {
    CsvPiece piece = std::exchange(pending_, {});
    std::size_t end = 0;
    do {
      std::string more = more_text();
      const bool is_last = more.empty();
      piece.text = piece.text.empty() ? std::move(more) : std::move(piece.text) + more;
      end = is_last ? piece.text.size() : whole_rows_of(piece.text, header_.separator);
      // A quote that is still open after so much will be reported as such.
      if (end == 0 && piece.text.size() > longest_line) end = piece.text.size();
    } while (end == 0 && !piece.text.empty());
    pending_.text = piece.text.substr(end);
    piece.text.resize(end);
    pending_.line = piece.line + static_cast<int>(count_lines(piece.text));
    check_limit(file(), pending_.line - 1, limits_.lines, "lines");
    return piece;
  }

  TextPieces text_;
  TableLimits limits_;
  std::uint64_t bytes_ = 0;
  std::string titles_;  // With the header.
  CsvHeader header_;
  CsvPiece pending_;
};

}  // namespace

std::unique_ptr<NamedColumns> open_csv(TextPieces text, const HeaderClue& clue,
                                       const TableLimits& limits) {
  return std::make_unique<CsvTable>(std::move(text), clue, limits);
}

}  // namespace recharm
