/// \file
/// Cuts a table's LaTeX into rows and cells. read_source() is the way in.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/latex/paper_source.h"

namespace recharm::latex {

bool is_tabular(const std::string& environment);

/// \param body all between `\begin{environment}` and its end
/// \param[out] numerals gets those of its cells
Table read_tabular(const std::string& environment, TokenSpan body, std::vector<Numeral>& numerals);

}  // namespace recharm::latex
