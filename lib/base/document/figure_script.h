/// \file
/// Turns a figure into a script for gnuplot.
#pragma once

#include <string>

#include "lib/base/document/figure.h"
#include "lib/base/document/gnuplot.h"

namespace recharm {

/// A gnuplot script that holds its own data, and writes the picture to standard output.
/// \throws std::logic_error for no panel, an empty range, no bin, or a wrong number of pulls
std::string figure_script(const Figure& figure, FigureFormat format);

}  // namespace recharm
