/// \file
/// Reads the events or the bins of an angular fit from a table.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/angular/angular_mode.h"
#include "lib/base/columns/table_reader.h"

namespace recharm {

/// One mode as a file gives it.
struct AngularTable {
  AngularMode mode;
  std::vector<std::string> warnings;  ///< Of columns that were not read, but may have been meant.
};

/// Reads a table with the columns `cos_theta_l` and `cos_theta_k`.
///
/// With a column `data`, and optionally `background` and `efficiency`, each row is a bin, given by
/// its centre to within a tenth of its width. The grid follows from the centres. Without `data`,
/// each row is an event.
///
/// \param input its name is that of the mode
/// \param grid for events, in place of the default one; a table of bins must have it
/// \param weight as choose_weight() takes it
/// \throws InputError with file and line: for a cosine outside [-1, 1]; for a bin that is not
///   valid, off the grid, missing or doubled; for events with unequal weights; and for rows that
///   form a grid but have no `data`
AngularTable read_angular_table(const TableInput& input,
                                const std::optional<AngularGrid>& grid = {},
                                const Renames& renames = {}, const std::string& weight = "");

}  // namespace recharm
