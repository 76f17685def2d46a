/// \file
/// A number with its numerical error.
#pragma once

namespace recharm {

/// A computed number with the absolute error of the method that computed it.
struct Estimate {
  double value = 0;
  double error = 0;
};

}  // namespace recharm
