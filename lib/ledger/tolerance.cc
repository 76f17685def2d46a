#include "lib/ledger/tolerance.h"

#include <cmath>
#include <utility>

#include <fmt/core.h>

namespace recharm {

Tolerance derive_tolerance(const Entry& entry, std::string_view label, double value,
                           double numerical_error, Reach reach) {
  const double half_unit = entry.digits(label).half_unit;
  if (numerical_error > 0 && 3 * numerical_error >= half_unit) {
    throw NumericalError(
        fmt::format("the integration error {:.2g} is too large to judge a last digit of {:.2g}",
                    numerical_error, 2 * half_unit));
  }
  const Interval accepted = entry.accepted(label);
  const bool upwards = accepted.low - value > value - accepted.high;
  return {.last_digit = entry.exact || entry.is_inequality() ? 0 : half_unit,
          .inputs = upwards ? reach.up : reach.down,
          .integration = 3 * numerical_error + floating_point_noise * std::abs(value),
          .reach = std::move(reach),
          .upwards = upwards};
}

}  // namespace recharm
