/// \file
/// An average of measurements, as text.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "lib/fit/average.h"
#include "lib/statistics/printed_number.h"

namespace recharm {

/// What `recharm average` prints.
/// \param names one for each item
void write_average(std::ostream& out, const Average& average, const std::vector<std::string>& names,
                   const Scale& scale);

}  // namespace recharm
