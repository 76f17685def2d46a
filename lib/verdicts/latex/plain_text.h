/// \file
/// LaTeX as a reader sees it, with the place of each character.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lib/verdicts/latex/tokens.h"

namespace recharm::latex {

struct Text {
  std::string characters;
  std::vector<Place> places;  ///< One for each byte.

  void append(std::string_view more, Place place);
  void append(const Text& more);
  void cut_to(std::size_t size);
};

/// A space that may group digits.
inline constexpr std::string_view thin_space = "\u2009";

/// Fonts, colours, citations and references are dropped, and signs become Unicode. A script stays in
/// braces, as `^{+2}`, a fraction is `(a)/(b)`, and an unknown command is its name.
Text plain_text(TokenSpan tokens);

/// Whether the reader knows what this command prints, so that the author's definition is passed over.
bool has_fixed_meaning(std::string_view command);

}  // namespace recharm::latex
