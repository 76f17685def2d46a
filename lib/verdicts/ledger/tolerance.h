/// \file
/// A derived tolerance, which asks: could the printed number have come from some unrounded inputs?
#pragma once

#include <vector>

#include "lib/verdicts/ledger/entry.h"

namespace recharm {

/// How far one printed input moves a result within its rounding.
struct RoundingEffect {
  Field input;
  double down = 0;
  double up = 0;
};

/// How far the rounding of all its inputs can move a result, in the worst case.
struct Reach {
  double down = 0;
  double up = 0;
  std::vector<RoundingEffect> effects;  ///< Of the inputs that have any.
};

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

}  // namespace recharm
