#include "lib/verdicts/latex/tokens.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm::latex {
namespace {

using Kind = Token::Kind;

// The length of verbatim text that starts here; 0 if there is none.
std::size_t verbatim_length(std::string_view text) {
  if (text.starts_with("\\verb") && text.size() > 6 && !is_letter(text[5])) {
    const std::size_t mark = text[5] == '*' ? 6 : 5;
    const std::size_t end = text.find_first_of(std::string{text[mark], '\n'}, mark + 1);
    return std::min(end, text.size() - 1) + 1;
  }
  if (!text.starts_with("\\begin{")) return 0;
  for (const char* name : {"verbatim", "Verbatim", "lstlisting", "minted", "comment",
                           "filecontents", "filecontents*"}) {
    if (!text.starts_with(fmt::format("\\begin{{{}}}", name))) continue;
    const std::string end = fmt::format("\\end{{{}}}", name);
    return std::min(text.find(end), text.size()) + end.size();
  }
  return 0;
}

bool is_name_letter(char c) { return is_letter(c) || c == '@'; }

}  // namespace

Tokens tokenise(std::string_view text, int file) {
  Tokens tokens;
  Place place{file, 1};
  bool is_line_empty = true;
  bool skips_space = true;
  while (!text.empty()) {
    const char sign = text.front();
    std::size_t length = 1;
    if (sign == '\n' && is_line_empty) {
      tokens.push_back({"\n", place, Kind::paragraph});
    } else if (static_cast<unsigned char>(sign) <= ' ') {
      if (!skips_space) tokens.push_back({" ", place});
      skips_space = true;
      is_line_empty = is_line_empty || sign == '\n';
    } else if (sign == '%') {
      length = std::min(text.find('\n'), text.size() - 1) + 1;
      tokens.push_back({std::string(text.substr(0, length)), place, Kind::comment});
      skips_space = is_line_empty = true;
    } else if (const std::size_t verbatim = sign == '\\' ? verbatim_length(text) : 0) {
      length = std::min(verbatim, text.size());
    } else if (sign == '\\' && text.size() > 1) {
      const bool is_word = is_name_letter(text[1]);
      length = is_word
                   ? std::find_if_not(text.begin() + 1, text.end(), is_name_letter) - text.begin()
                   : 2;
      const bool is_space = static_cast<unsigned char>(text[1]) <= ' ';
      tokens.push_back(
          {is_space ? " " : std::string(text.substr(1, length - 1)), place, Kind::command});
      skips_space = is_word || is_space;
      is_line_empty = text[1] == '\n';
    } else {
      tokens.push_back({{sign}, place});
      skips_space = is_line_empty = false;
    }
    place.line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  }
  return tokens;
}

std::string characters_of(TokenSpan tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.kind == Kind::character) text += token.text;
  }
  return std::string(trim(text));
}

const Token& Cursor::take() {
  const Token& first = rest_.front();
  rest_ = rest_.subspan(1);
  return first;
}

bool Cursor::take(char sign) {
  const auto next = std::ranges::find_if_not(rest_, &Token::is_blank);
  if (next == rest_.end() || !next->is(sign)) return false;
  rest_ = {next + 1, rest_.end()};
  return true;
}

TokenSpan Cursor::argument() {
  if (const auto group = option('{', '}')) return *group;
  while (!empty() && rest_.front().is_blank()) take();
  return empty() || rest_.front().is('}') ? TokenSpan() : TokenSpan(&take(), 1);
}

std::optional<TokenSpan> Cursor::option(char open, char close) {
  // So that many brackets that are never closed do not each cost a search to the end.
  const std::size_t longest = open == '{' ? 20'000 : 1000;
  Cursor inner = *this;
  if (!inner.take(open)) return std::nullopt;
  const TokenSpan all = inner.rest_;
  int depth = 0;
  for (std::size_t i = 0; i < std::min(all.size(), longest) && depth >= 0; ++i) {
    if (depth == 0 && all[i].is(close)) {
      rest_ = all.subspan(i + 1);
      return all.first(i);
    }
    depth += static_cast<int>(all[i].is('{')) - static_cast<int>(all[i].is('}'));
  }
  return std::nullopt;
}

void Cursor::skip(std::string_view pattern) {
  for (const char kind : pattern) {
    if (kind == 'm') argument();
    if (kind == 'o') option();
    if (kind == 's') take('*');
  }
}

std::optional<TokenSpan> Cursor::environment(const std::string& name) {
  const TokenSpan all = rest_;
  constexpr std::size_t longest = 500'000;
  for (int depth = 1; !empty() && all.size() - rest_.size() < longest;) {
    const std::size_t length = all.size() - rest_.size();
    const Token& token = take();
    if (!token.is("begin") && !token.is("end")) continue;
    if (characters_of(argument()) == name) depth += token.is("begin") ? 1 : -1;
    if (depth == 0) return all.first(length);
  }
  rest_ = all;
  return std::nullopt;
}

}  // namespace recharm::latex
