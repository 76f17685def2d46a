/// \file
/// Which column of a table weights its rows.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/columns/table_reader.h"

namespace recharm {

/// The choice that leaves all rows unweighted.
inline constexpr std::string_view no_weight = "none";

/// The column of the weights, if the rows have any.
/// \param choice a column, or no_weight. If it is empty, that is `weight`.
/// \param others the columns that are read as something else
/// \param scope what ends the option for this table in a message, as `@mc`
/// \throws InputError if the chosen column is missing, or none is chosen and another than `weight`
///   looks like a weight. A column that is renamed to `weight` is chosen.
std::optional<std::string> choose_weight(const TableReader& table, const std::string& choice,
                                         const std::vector<std::string>& others,
                                         std::string_view scope = "");

}  // namespace recharm
