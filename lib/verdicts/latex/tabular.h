/// \file
/// Cuts a table's LaTeX into rows and cells. read_source() is the way in.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "lib/verdicts/latex/paper_source.h"

namespace recharm::latex {

/// What `\newcolumntype` has defined, by its letter.
using ColumnTypes = std::map<std::string, TokenSpan>;

bool is_tabular(const std::string& environment);

/// \param body all between `\begin{environment}` and its end
/// \param[out] numerals gets those of its cells
Table read_tabular(const std::string& environment, TokenSpan body, const ColumnTypes& types,
                   std::vector<Numeral>& numerals);

}  // namespace recharm::latex
