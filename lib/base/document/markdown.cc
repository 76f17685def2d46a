// Markdown with GitHub's tables.
#include <array>

#include "lib/base/document/layout.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

bool is_alphanumeric(char c) { return is_digit(c) || is_letter(c); }

std::string escaped(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    // Within a word, `_` starts no emphasis.
    const bool in_word = c == '_' && i > 0 && i + 1 < text.size() && is_alphanumeric(text[i - 1]) &&
                         is_alphanumeric(text[i + 1]);
    if (c == '<' || c == '>' || c == '&') {
      result += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
      continue;
    }
    if (!in_word && std::string_view("\\`*_[]|~$#").find(c) != std::string_view::npos)
      result += '\\';
    result += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  }
  return result;
}

std::string markdown_span(const Span& span) {
  if (span.text.empty()) return "";
  switch (span.style) {
    case Span::Style::strong:
      return "**" + escaped(span.text) + "**";
    case Span::Style::code:
      return span.text.find_first_of("`|<\n") == std::string::npos ? "`" + span.text + "`"
                                                                   : escaped(span.text);
    case Span::Style::number:
      return escaped(typeset(span.text));
    case Span::Style::recomputed:
      return "*" + escaped(typeset(span.text)) + "*";
    default:
      return escaped(replaced(span.text, "->", "→"));
  }
}

// What starts a line could make it a list or a rule.
std::string markdown_sentence(const Spans& spans) {
  std::string line;
  for (const Span& span : spans) line += markdown_span(span);
  const std::size_t sign = line.find_first_not_of("0123456789");
  if (sign != std::string::npos &&
      std::string_view(sign == 0 ? "-+=" : ".)").find(line[sign]) != std::string_view::npos) {
    line.insert(sign, "\\");
  }
  return line;
}

void write_markdown_table(std::ostream& out, const std::vector<Spans>& rows) {
  for (const Spans& row : rows) {
    for (const Span& cell : row) out << "| " << markdown_span(cell) << ' ';
    out << "|\n";
    if (&row != rows.data()) continue;
    for (std::size_t i = 0; i < row.size(); ++i) out << "|---";
    out << "|\n";
  }
}

}  // namespace

void write_markdown(std::ostream& out, const std::vector<Block>& blocks) {
  for (const Block& block : blocks) {
    if (&block != blocks.data()) out << '\n';
    if (block.kind == Block::Kind::table) {
      write_markdown_table(out, block.lines);
      continue;
    }
    const char* lead = block.kind == Block::Kind::heading ? "## "
                       : block.kind == Block::Kind::list  ? "- "
                                                          : "";
    for (const Spans& line : block.lines) out << lead << markdown_sentence(line) << '\n';
  }
}

std::string typeset(std::string_view text) {
  constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string done;
  for (std::size_t i = 0; i < text.size();) {
    const std::size_t first_digit = i + (text.substr(i + 1).starts_with('-') ? 2 : 1);
    const bool is_exponent =
        text[i] == 'e' && i > 0 && (is_digit(text[i - 1]) || text[i - 1] == ')');
    if (text.substr(i).starts_with(" deg") &&
        (i + 4 == text.size() || !is_alphanumeric(text[i + 4]))) {
      done += "°";
      i += 4;
    } else if ((is_exponent || text[i] == '^') && first_digit < text.size() &&
               is_digit(text[first_digit])) {
      done.append(is_exponent ? "×10" : "").append(first_digit == i + 2 ? "⁻" : "");
      i = first_digit;
      if (is_exponent && text[i] == '0' && i + 1 < text.size() && is_digit(text[i + 1])) ++i;
      for (; i < text.size() && is_digit(text[i]); ++i) done += raised.at(text[i] - '0');
    } else {
      done += text[i++];
    }
  }
  for (const auto& [plain, sign] :
       {std::pair{"+-", "±"}, {" -+ ", " ∓ "}, {" sigma", " σ"}, {"->", "→"}}) {
    done = replaced(done, plain, sign);
  }
  return done;
}

}  // namespace recharm
