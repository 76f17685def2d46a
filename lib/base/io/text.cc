#include "lib/base/io/text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <limits>
#include <numeric>
#include <utility>

#include <fmt/format.h>
#include <fnmatch.h>
#include <iconv.h>

namespace recharm {
namespace {

// Not std::tolower, which depends on the locale.
char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (lower(letter) == lower(to[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

std::string_view without_spaces(std::string_view text) {
  // No-break, thin, narrow and zero-width spaces, and the byte-order mark of a joined file.
  constexpr std::array<std::string_view, 7> spaces{" ",      "\t",     "\u00a0", "\u2009",
                                                   "\u202f", "\u200b", "\ufeff"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

}  // namespace

std::string as_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  std::string text;
  for (std::array<char, 4096> block; !bytes.empty();) {
    char* in = const_cast<char*>(bytes.data());  // It only reads.
    std::size_t unread = bytes.size();
    char* out = block.data();
    std::size_t room = block.size();
    const bool is_stray = iconv(converter, &in, &unread, &out, &room) == SIZE_MAX && errno != E2BIG;
    text.append(block.data(), out).append(is_stray ? stray_byte : "");
    bytes = {in, unread};
    if (is_stray) bytes.remove_prefix(std::min<std::size_t>(encoding == "UTF-8" ? 1 : 2, unread));
  }
  iconv_close(converter);
  return text;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blank);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blank) - first + 1);
}

std::string one_line(std::string_view text) {
  std::string line;
  for (const char c : text) {
    const bool blank = static_cast<unsigned char>(c) <= ' ' || c == '\x7f';
    if (!blank || !line.ends_with(' ')) line += blank ? ' ' : c;
  }
  return std::string(trim(line));
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

std::string folded_name(std::string_view cell) { return lower_case(without_spaces(cell)); }

std::string excerpt(std::string_view text) {
  std::size_t length = 60;
  if (text.size() <= length) return one_line(text);
  // Not in the middle of a character.
  while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80) --length;
  return one_line(text.substr(0, length)) + "...";
}

std::string shell_word(std::string_view text) {
  const bool is_plain = std::ranges::all_of(text, [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("_.,+-=@").find(c) != std::string::npos;
  });
  return is_plain ? std::string(text) : "'" + replaced(text, "'", "'\\''") + "'";
}

bool matches(const std::string& pattern, const std::string& name) {
  // Most names already differ before the first wildcard, and comparing that far is much quicker.
  if (!name.starts_with(std::string_view(pattern.c_str(), std::strcspn(pattern.c_str(), "*?[\\"))))
    return false;
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

std::string nearest(std::string_view name, const std::vector<std::string>& candidates) {
  // No valid name is this long, and the cost grows with the length.
  name = name.substr(0, 200);
  std::string best;
  std::size_t least = std::numeric_limits<std::size_t>::max();
  for (const std::string& candidate : candidates) {
    // A name typed without its "paper/" is compared with the part that was meant.
    const std::size_t start =
        name.find('/') == std::string_view::npos ? candidate.find('/') + 1 : 0;
    const std::size_t distance = edit_distance(name, std::string_view(candidate).substr(start));
    if (distance < least) {
      least = distance;
      best = candidate;
    }
  }
  return best;
}

std::string unknown(std::string_view kind, std::string_view name,
                    const std::vector<std::string>& candidates) {
  if (candidates.empty()) return fmt::format("unknown {} '{}'", kind, name);
  return fmt::format("unknown {} '{}'; the nearest is '{}'", kind, name, nearest(name, candidates));
}

std::string not_among(std::string_view kind, std::string_view name,
                      const std::vector<std::string>& choices) {
  return fmt::format("unknown {} '{}'; allowed: {}", kind, name, join(choices, ", "));
}

}  // namespace recharm
