/// \file
/// Reads the events or the bins of an angular fit from a table.
#pragma once

#include "lib/angular/angular_result.h"

namespace recharm {

/// A bin is given by its centre, to within a tenth of its width. The grid follows from the centres.
/// \param[out] warnings gets the columns that were not read, but may have been meant
/// \throws InputError with file and line: for a cosine outside [-1, 1]; for a bin that is not
///   valid, off the grid, missing or doubled; for events with unequal weights; and for rows that
///   form a grid but have no `data`
AngularMode read_angular_mode(const TableInput& input, const AngularFitOptions& options,
                              std::vector<std::string>& warnings);

}  // namespace recharm
