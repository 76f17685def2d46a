/// \file
/// Follows a paper's inputs and expands its author's macros. It runs no TeX.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "lib/verdicts/latex/source_files.h"
#include "lib/verdicts/latex/tokens.h"

namespace recharm::latex {

struct Expansion {
  Tokens tokens;                   ///< What a macro holds keeps the place of its definition.
  std::vector<std::string> files;  ///< Relative to the paper's folder.
  std::set<std::string> missing;   ///< Inputs that are not in that folder.
  std::set<Place> ignored;         ///< The lines that say `% recharm: ignore`.
};

/// Definitions are global. Of a condition that is not understood, the first branch is taken.
/// \throws InputError for a macro that expands for ever, and past the limit on tokens
Expansion expand(const SourceFiles& source);

}  // namespace recharm::latex
