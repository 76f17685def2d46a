/// \file
/// LaTeX cut into commands and characters, each with the place where it stands.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace recharm::latex {

struct Place {
  int file = 0;  ///< Among the files that were read.
  int line = 0;

  auto operator<=>(const Place&) const = default;
};

struct Token {
  enum class Kind : std::uint8_t { character, command, paragraph, comment };

  /// One byte, the name of a command, or the rest of a comment's line. All white space is a space.
  std::string text;
  Place place;
  Kind kind = Kind::character;
  int depth = 0;  ///< Of the macros that it came out of.

  bool is(char sign) const { return kind == Kind::character && text.front() == sign; }
  bool is(std::string_view name) const { return kind == Kind::command && text == name; }
  bool is_blank() const { return is(' ') || kind == Kind::comment; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// With TeX's usual categories, and @ as a letter. What `verbatim` and its like hold is left out.
Tokens tokenise(std::string_view text, int file);

/// The characters alone, without space at the ends.
std::string characters_of(TokenSpan tokens);

/// Takes tokens from the front of a list.
class Cursor {
 public:
  explicit Cursor(TokenSpan tokens) : rest_(tokens) {}

  bool empty() const { return rest_.empty(); }
  TokenSpan rest() const { return rest_; }
  const Token& take();
  /// Takes `sign` if it comes next but for spaces.
  bool take(char sign);
  /// A group without its braces, or else one token.
  TokenSpan argument();
  /// What stands between `open` and `close`, if that comes next.
  std::optional<TokenSpan> option(char open = '[', char close = ']');
  /// \param pattern `m` for an argument, `o` for an option and `s` for a star
  void skip(std::string_view pattern);
  /// After `\begin{name}`: all up to its `\end`, which is taken too. Nothing if it has no end.
  std::optional<TokenSpan> environment(const std::string& name);

 private:
  TokenSpan rest_;
};

}  // namespace recharm::latex
