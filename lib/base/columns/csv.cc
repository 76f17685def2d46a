#include "lib/base/columns/csv.h"

#include <algorithm>
#include <exception>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/base/columns/csv_row.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Text and numbers of this size stay in the second-level cache.
constexpr std::size_t piece_size = 256U << 10U;
constexpr std::size_t longest_head = 4 * longest_line;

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
  CsvTable(TextPieces text, const HeaderClue& clue, const TableLimits& limits);

  std::vector<std::string> names() const override { return header_.written; }
  int header_line() const override { return header_.line; }
  void read(const std::vector<std::size_t>& columns, const TakeRows& take) override;

 private:
  const std::string& file() const { return text_.name(); }
  void read_head();
  std::string more_text();
  CsvPiece next_piece();

  TextPieces text_;
  TableLimits limits_;
  std::uint64_t bytes_ = 0;
  std::string titles_;  // With the header.
  CsvHeader header_;
  CsvPiece pending_;
};

CsvTable::CsvTable(TextPieces text, const HeaderClue& clue, const TableLimits& limits)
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

// As much as find_header() may look at.
void CsvTable::read_head() {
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

std::string CsvTable::more_text() {
  std::string text = text_.next(piece_size);
  bytes_ += text.size();
  if (bytes_ > limits_.bytes) {
    throw InputError({file()},
                     fmt::format("the table has more than the limit of {} bytes", limits_.bytes));
  }
  return text;
}

CsvPiece CsvTable::next_piece() {
  CsvPiece piece = std::exchange(pending_, {});
  std::size_t end = 0;
  do {
    const std::string more = more_text();
    piece.text += more;
    end = more.empty() ? piece.text.size() : whole_rows_of(piece.text, header_.separator);
    // A quote that is still open after so much will be reported as such.
    if (end == 0 && piece.text.size() > longest_line) end = piece.text.size();
  } while (end == 0 && !piece.text.empty());
  pending_.text = piece.text.substr(end);
  piece.text.resize(end);
  pending_.line = piece.line + static_cast<int>(count_lines(piece.text));
  if (pending_.line - 1 > limits_.lines) {
    throw InputError({file()},
                     fmt::format("the table has more than the limit of {} lines", limits_.lines));
  }
  return piece;
}

void CsvTable::read(const std::vector<std::size_t>& columns, const TakeRows& take) {
  CsvRows seen(file(), header_, columns, titles_, limits_);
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

}  // namespace

std::unique_ptr<NamedColumns> open_csv(TextPieces text, const HeaderClue& clue,
                                       const TableLimits& limits) {
  return std::make_unique<CsvTable>(std::move(text), clue, limits);
}

}  // namespace recharm
