/// \file
/// Reads the text of a user's formula. add_manuscript() is the way in.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace recharm::manuscript {

/// A formula as a tree, before its names have a meaning.
struct Syntax {
  enum class Kind : std::uint8_t {
    number,    ///< With its unit, as `100 MeV`.
    name,      ///< Of an entry, an error or a column, as `tags.*.yield` or `paper/rate:stat`.
    particle,  ///< The argument of `mass`, `width` or `isospin`.
    call,      ///< Of a function or an operator. `+` has any number of arguments, and `-` one.
  };

  Kind kind = Kind::number;
  std::string text;
  std::vector<Syntax> arguments;
};

/// What decides between two readings of a word.
struct Vocabulary {
  /// Whether a `/` after it goes on to an ID, and is no division.
  std::function<bool(std::string_view)> is_paper;
  /// Whether it names an entry or an error, though it starts with a digit or ends in a sign.
  std::function<bool(std::string_view)> is_name;
};

/// Parses with muParser.
/// \throws InputError that quotes where the formula goes wrong
Syntax parse_formula(std::string_view text, const Vocabulary& vocabulary);

/// The formula again, for a message. A long one is cut short.
std::string to_string(const Syntax& syntax);

}  // namespace recharm::manuscript
