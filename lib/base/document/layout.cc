#include "lib/base/document/layout.h"

#include <algorithm>
#include <sstream>
#include <utility>

namespace recharm {
namespace {

constexpr std::size_t line_width = 100;

// Room for a sign, where another number of the column has one.
void align_signs(std::vector<Spans>& rows, std::size_t column) {
  const auto is_negative = [&](const Spans& row) {
    return row[column].is_number() && row[column].text.starts_with('-');
  };
  if (std::ranges::none_of(rows, is_negative)) return;
  for (Spans& row : rows) {
    if (!row[column].text.starts_with('-') && !row[column].text.starts_with('+'))
      row[column].text.insert(0, " ");
  }
}

void write_plain_table(std::ostream& out, std::vector<Spans> rows) {
  const bool has_heads = !std::ranges::all_of(rows.front(), &std::string::empty, &Span::text);
  if (!has_heads) rows.erase(rows.begin());
  std::vector<std::size_t> widths(rows.front().size());
  for (std::size_t i = 0; i < widths.size(); ++i) {
    if (has_heads) align_signs(rows, i);
    for (const Spans& row : rows) widths[i] = std::max(widths[i], characters_in(row[i].text));
  }
  for (const Spans& row : rows) {
    std::string line;
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      line += row[i].text + std::string(widths[i] + 2 - characters_in(row[i].text), ' ');
    const bool wraps = !has_heads && row.back().style == Span::Style::words;
    line = wraps ? wrapped(line, row.back().text) : line.append(row.back().text);
    out << line.substr(0, line.find_last_not_of(" \n") + 1) << '\n';
  }
}

}  // namespace

std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

void write_plain(std::ostream& out, const std::vector<Block>& blocks) {
  const char* gap = "";
  for (const auto& [kind, lines] : blocks) {
    out << std::exchange(gap, kind == Block::Kind::heading ? "" : "\n");
    if (kind == Block::Kind::table) {
      write_plain_table(out, lines);
      continue;
    }
    for (const Spans& line : lines) {
      std::string text;
      for (const Span& span : line) text += span.text;
      out << wrapped(kind == Block::Kind::list ? "  - " : "", text);
    }
  }
}

std::string wrapped(std::string_view lead, std::string_view text) {
  std::string lines;
  std::istringstream words{std::string(text)};
  std::string line(lead);
  bool has_word = false;
  for (std::string word; words >> word; has_word = true) {
    if (has_word && characters_in(line) + 1 + characters_in(word) > line_width) {
      lines += line + '\n';
      line.assign(characters_in(lead), ' ');
    } else if (has_word) {
      line += ' ';
    }
    line += word;
  }
  return lines + line + '\n';
}

}  // namespace recharm
