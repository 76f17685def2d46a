#include "lib/base/document/digits.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace recharm {

std::string to_digits_of(double error, double value) {
  // Less than this is the rounding of a number that has no error.
  if (!(error > 1e-12 * std::abs(value) && error > 1e-100) || std::isinf(error))
    return fmt::format("{:.7g}", value);
  const int decimals = std::max(0, 2 - static_cast<int>(std::floor(std::log10(error))));
  return fmt::format("{:.{}f}", value, decimals);
}

}  // namespace recharm
