#include "lib/base/document/layout.h"

#include <algorithm>
#include <sstream>

namespace recharm {
namespace {

constexpr std::size_t line_width = 100;

// In characters: the continuation bytes of UTF-8 take no room.
std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

void Table::write(std::ostream& out, std::string_view indent) const {
  const std::vector<std::string>& heads = rows_.front();
  std::vector<std::size_t> widths(heads.size());
  for (auto row = rows_.begin() + 1; row != rows_.end(); ++row) {
    for (std::size_t i = 0; i < row->size(); ++i) {
      if ((*row)[i].empty()) continue;
      widths.at(i) = std::max({widths.at(i), characters_in((*row)[i]), characters_in(heads.at(i))});
    }
  }
  for (const std::vector<std::string>& row : rows_) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size() && i < widths.size(); ++i) {
      if (widths[i] > 0) line += row[i] + std::string(widths[i] + 2 - characters_in(row[i]), ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    if (!line.empty() || &row != &heads) out << line << '\n';
  }
}

void write_paragraph(std::ostream& out, std::string_view lead, std::string_view text) {
  std::istringstream words{std::string(text)};
  std::string line(lead);
  bool has_word = false;
  for (std::string word; words >> word; has_word = true) {
    if (has_word && characters_in(line) + 1 + characters_in(word) > line_width) {
      out << line << '\n';
      line.assign(characters_in(lead), ' ');
    } else if (has_word) {
      line += ' ';
    }
    line += word;
  }
  out << line << '\n';
}

}  // namespace recharm
