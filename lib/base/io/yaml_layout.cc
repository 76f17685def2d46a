#include "lib/base/io/yaml_layout.h"

#include <algorithm>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// With its line end.
std::string_view take_yaml_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
  rest.remove_prefix(line.size());
  return line;
}

bool is_blank_or_comment(std::string_view line) {
  return trim(line).empty() || trim(line).starts_with('#');
}

// The colon of 12:30 or of an address ends no key.
bool has_key(std::string_view line) {
  return line.find(": ") != std::string_view::npos || line.find(":\t") != std::string_view::npos ||
         trim(line).ends_with(':');
}

bool starts_with_hex(std::string_view text, std::size_t digits) {
  return text.size() >= digits && text.find_first_not_of("0123456789abcdefABCDEF") >= digits;
}

// Whether a backslash between these two starts a command, and not one of YAML's escapes.
bool starts_latex(char before, std::string_view after) {
  const std::string_view tail = after.substr(1);
  const bool is_word = !tail.empty() && is_letter(tail.front());
  switch (after.front()) {
    case 'x':
      return !starts_with_hex(tail, 2) || tail.starts_with("bar");
    case 'u':
      return !starts_with_hex(tail, 4);
    case 'U':
      return !starts_with_hex(tail, 8);
    case 'n':  // A line ends after a word.
      return is_word && (std::string_view(" \"$({").find(before) != std::string_view::npos ||
                         tail.starts_with('u') || tail.starts_with("eu") || tail.starts_with("eq"));
    case 'r':
    case 't':
    case 'e':
      return is_word;
    case '_':  // A no-break space follows a number.
      return !is_digit(before);
    default:
      return is_letter(after.front()) ||
             std::string_view("%,;!{}&#$()").find(after.front()) != std::string_view::npos;
  }
}

}  // namespace

std::string_view title_of_yaml(std::string_view text) {
  std::size_t end = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_yaml_line(rest);
    if (is_blank_or_comment(line) || trim(line) == "---" || line.starts_with('%')) continue;
    if (lower_case(line).starts_with("format:")) return text.substr(0, end);
    if (has_key(line) || trim(line).starts_with('{')) break;
    end = text.size() - rest.size();
  }
  return {};
}

std::string without_indenting_tabs(std::string_view text, const std::string& file) {
  // Wider than "- ", so that a tab is also deeper than the item of a list.
  constexpr std::string_view spaces = "    ";
  std::string spaced;
  std::string_view above;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_yaml_line(text);
    const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
    spaced.append(replaced(indent, "\t", spaces)).append(line.substr(indent.size()));
    if (is_blank_or_comment(line)) continue;
    if (!indent.starts_with(above) && !above.starts_with(indent)) {
      throw InputError({file, number},
                       "this line and the one above mix tabs and spaces, so their depth depends "
                       "on the width of a tab; indent both in one way");
    }
    above = indent;
  }
  return spaced;
}

std::string with_latex_hidden(std::string text) {
  std::ranges::replace(text, hidden_backslash, ' ');
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    if (text[i] != '\\') continue;
    if (starts_latex(text[i - 1], std::string_view(text).substr(i + 1, 9)))
      text[i] = hidden_backslash;
    ++i;
  }
  return text;
}

}  // namespace recharm
