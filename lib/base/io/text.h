/// \file
/// Small operations on text, and the messages for unknown names.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// Of ASCII, whatever the locale.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// U+FFFD, which stands for each byte that is no part of a character.
inline constexpr std::string_view stray_byte = "\ufffd";

/// Valid UTF-8, from bytes in UTF-8, UTF-16LE or UTF-16BE.
std::string as_utf8(std::string_view bytes, const std::string& encoding = "UTF-8");

/// `text` without the white space at its ends.
std::string_view trim(std::string_view text);

/// `text` with each run of white space and control characters turned into one space, so that
/// a user's words can neither break a line of output nor steer the terminal.
std::string one_line(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// The parts between the separators. There is at least one, and any may be empty.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The number that all of `text` spells, as a program writes it.
template <typename Number>
std::optional<Number> exactly(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// `text` with each `from` turned into `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// `text` with A to Z in lower case, whatever the locale.
std::string lower_case(std::string_view text);

/// `cell` as names are compared: in lower case, with no visible or invisible space at its ends.
std::string folded_name(std::string_view cell);

/// `text` for a message: on one line, and cut short if it is long.
std::string excerpt(std::string_view text);

/// `text` as a user may paste it into a shell.
std::string shell_word(std::string_view text);

/// Whether `name` matches a shell pattern such as `tags.*.yield`.
bool matches(const std::string& pattern, const std::string& name);

/// The candidate that is fewest edits from `name`, ignoring letter case; empty if there is none.
std::string nearest(std::string_view name, const std::vector<std::string>& candidates);

/// The message "unknown KIND 'NAME'; the nearest is '...'".
std::string unknown(std::string_view kind, std::string_view name,
                    const std::vector<std::string>& candidates);

/// For a few choices, the message "unknown KIND 'NAME'; allowed: ...".
std::string not_among(std::string_view kind, std::string_view name,
                      const std::vector<std::string>& choices);

}  // namespace recharm
