/// \file
/// Splits the error of a quantity by source.
#pragma once

#include <string>
#include <vector>

#include "lib/base/numbers/quantity.h"

namespace recharm {

/// What one source adds to the error of a quantity.
struct ErrorShare {
  std::string source;
  std::string label;
  double size = 0;   ///< The mean of its two sides.
  double share = 0;  ///< Of the variance. The shares of a quantity add up to 1.
};

/// The sources that move `quantity`, largest first.
/// One of size \f$\delta_i\f$ has the share \f$\delta_i^2/\sum_j \delta_j^2\f$.
std::vector<ErrorShare> error_budget(const Quantity& quantity);

}  // namespace recharm
