#include "lib/io/csv_pieces.h"

#include <utility>

#include "lib/io/csv_row.h"

namespace recharm {
namespace {

// Text and numbers of this size stay in the second-level cache.
constexpr std::size_t piece_size = 256U << 10U;
// A quote that is still open after so much will be reported as such.
constexpr std::size_t longest_piece = 32U << 20U;

// As much as find_header() may look at.
std::string head_of(const TextSource& source) {
  std::string head;
  for (int titles = 0; titles <= most_title_lines;) {
    const std::string more = source(piece_size);
    if (more.empty()) break;
    for (std::string_view rest = more; !rest.empty(); rest.remove_prefix(first_line(rest).size()))
      titles += comment_in(first_line(rest)) ? 0 : 1;
    head += more;
  }
  return head;
}

// A quoted cell may run over several lines.
bool may_end_within_a_row(std::string_view text, char separator) {
  if (text.find('"') == std::string_view::npos) return false;
  for (std::vector<std::string_view> cells; !text.empty();) {
    const std::optional<std::string_view> row =
        comment_in(first_line(text)) ? first_line(text) : split_row(text, separator, cells);
    if (!row) return true;
    text.remove_prefix(row->size());
  }
  return false;
}

}  // namespace

CsvPieces::CsvPieces(TextSource source, std::string file, const std::vector<std::string>& expected)
    : source_(std::move(source)),
      head_(head_of(source_)),
      table_(head_, std::move(file), expected),
      pending_{head_.substr(table_.header().end), table_.header().line + 1} {}

CsvPieces::Piece CsvPieces::next() {
  Piece piece = std::exchange(pending_, {});
  if (piece.text.empty()) piece.text = source_(piece_size);
  while (piece.text.size() < longest_piece &&
         may_end_within_a_row(piece.text, table_.header().separator)) {
    const std::string more = source_(piece.text.size());
    if (more.empty()) break;
    piece.text += more;
  }
  pending_.line = piece.line + static_cast<int>(count_lines(piece.text));
  return piece;
}

}  // namespace recharm
