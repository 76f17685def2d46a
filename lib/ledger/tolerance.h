/// \file
/// Derives tolerances, by asking: could the printed number have come from some unrounded inputs?
#pragma once

#include <string_view>

#include "lib/ledger/rounding_reach.h"

namespace recharm {

/// The distance allowed between a recomputed number and a printed one, by origin.
struct Tolerance {
  double last_digit = 0;   ///< Half a unit of the printed number's last digit.
  double inputs = 0;       ///< The reach of the inputs' rounding towards the printed number.
  double integration = 0;  ///< Three times the integrator's error, and floating-point rounding.
  Reach reach;
  bool upwards = false;  ///< Whether the printed number lies above the recomputed one.

  double total() const { return last_digit + inputs + integration; }
  /// What unrounded inputs could have given in place of `value`.
  Interval reachable(double value) const {
    return {value - reach.down - integration, value + reach.up + integration};
  }
};

/// \throws NumericalError if three times `numerical_error` is half a printed unit or more: a
///   cheaper integral must never pass more
Tolerance derive_tolerance(const Entry& entry, std::string_view label, double value,
                           double numerical_error, Reach reach);

}  // namespace recharm
