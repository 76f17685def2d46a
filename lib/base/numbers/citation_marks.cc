// Takes citations and footnote marks off a pasted number.
#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/written_number.h"

namespace recharm::written {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view dagger = "†";

// 25, or 3,4, or 3-5.
bool lists_references(std::string_view text) {
  text = trim(text);
  return !text.empty() && is_digit(text.front()) &&
         text.find_first_not_of("0123456789,;- ") == nowhere;
}

// Belle, 2019. The 2018 of a label such as (lumi 2018) follows no name.
bool names_a_work(std::string_view text) {
  text = trim(text);
  if (text.starts_with("arXiv") || text.starts_with("doi:") || text.find("et al") != nowhere)
    return true;
  if (text.empty() || text.front() < 'A' || text.front() > 'Z') return false;
  for (std::size_t i = 1; i < text.size(); ++i) {
    const std::string_view ahead = text.substr(i + 1);
    if ((text[i] == ' ' || text[i] == ':') &&
        is_year(ahead.substr(0, ahead.find_first_not_of("0123456789"))))
      return true;
  }
  return false;
}

// The length of the `Ref.` that `text` starts with, and of the numbers after it.
std::size_t reference_word(std::string_view text) {
  const std::string lower = lower_case(text.substr(0, 5));
  if (!lower.starts_with("ref.") && !lower.starts_with("refs.")) return 0;
  return std::min(text.find_first_not_of("0123456789,- ", lower.find('.') + 1), text.size());
}

// The length of the brackets that `text` starts with, if they hold a citation.
std::size_t bracketed_citation(std::string_view text, std::string_view before) {
  const bool is_square = text.starts_with('[');
  if (!is_square && !text.starts_with('(')) return 0;
  const std::size_t end = text.find(is_square ? ']' : ')');
  if (end == nowhere) return 0;
  const std::string_view inside = trim(text.substr(1, end - 1));
  // A \cite has become a dagger.
  if (inside == dagger || names_a_work(inside) || reference_word(inside) > 0) return end + 1;

  // Where the errors have signs, brackets hold no other.
  const bool has_signs = before.find("+-") != nowhere || before.find("-+") != nowhere ||
                         (before.find('+') != nowhere && before.find('(') == nowhere);
  const char last = trim(before).back();
  const bool follows_digits = is_digit(last) || last == ')';
  if (!is_square) return is_year(inside) && (has_signs || !follows_digits) ? end + 1 : 0;
  if (!lists_references(inside)) return 0;
  if (!has_signs && follows_digits && !before.ends_with(' ')) {
    throw InputError(
        fmt::format("[{0}] could be a citation, an error or a power of ten; put a space before a "
                    "citation, and write an error as ({0})",
                    inside));
  }
  return end + 1;
}

// The length of the superscript that `text` starts with, if it marks a footnote or a citation.
std::size_t raised_mark(std::string_view text) {
  if (!text.starts_with('^') || text.size() < 2) return 0;
  const bool is_group = text[1] == '{';
  const std::size_t end = is_group ? text.find('}') : 1;
  if (end == nowhere || (!is_group && text.size() > 2 && is_letter(text[2]))) return 0;
  std::string inside = replaced(text.substr(1, end), dagger, "");
  std::erase_if(inside, [](char c) { return c == '{' || c == '}' || c == ' '; });
  if (inside.starts_with('[') && inside.ends_with(']')) return end + 1;
  std::erase_if(inside, [](char c) { return c == '(' || c == ')' || c == '*'; });
  const auto is_mark = [](std::string_view part) {
    return part.empty() || (part.size() == 1 && part[0] >= 'a' && part[0] <= 'z');
  };
  return (is_group || text[1] == '*' || is_letter(text[1])) &&
                 std::ranges::all_of(split(inside, ','), is_mark)
             ? end + 1
             : 0;
}

}  // namespace

bool is_year(std::string_view digits) {
  return digits.size() == 4 && std::ranges::all_of(digits, is_digit) &&
         (digits.starts_with("19") || digits.starts_with("20"));
}

std::string without_citations(std::string_view text) {
  std::string marked = replaced(text, "∗", "*");
  for (const std::string_view mark : {"‡", "§", "¶", "⋆", "ᵃ", "ᵇ", "ᶜ", "ᵈ", "ᵉ", "ᶠ"})
    marked = replaced(marked, mark, dagger);
  marked = replaced(marked, "^†", dagger);

  std::string kept;
  for (std::string_view rest = marked; !rest.empty();) {
    std::size_t length = 0;
    if (std::ranges::any_of(kept, is_digit)) {
      length = std::max({bracketed_citation(rest, kept), raised_mark(rest), reference_word(rest)});
      // A star that multiplies stands before a power of ten or a unit.
      const std::string_view after = trim(rest.substr(1));
      if (rest.front() == '*' && (after.empty() || !(is_digit(after[0]) || is_letter(after[0]))))
        length = 1;
      if (rest.starts_with(dagger)) length = dagger.size();
    }
    if (length == 0) {
      kept += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    kept += ' ';
    rest.remove_prefix(length);
    if (trim(rest) == "." || trim(rest) == ",") break;
    // What joins [3], [4] or [3]-[5].
    const std::size_t next = rest.find_first_not_of(",;- ");
    if (next != nowhere && rest[next] == '[') rest.remove_prefix(next);
  }
  return kept;
}

}  // namespace recharm::written
