/// \file
/// How well a number reproduces, what it rests on, and within which tolerance.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "lib/verdicts/ledger/entry.h"

namespace recharm {

/// Where a recomputed number comes from. A number has the last basis of any step behind it.
enum class Basis : std::uint8_t {
  input,       ///< Nowhere: it is not recomputed.
  arithmetic,  ///< The paper's other printed numbers and cited inputs.
  model,       ///< Integrating the paper's model.
  closure,     ///< Fitting simulated events, which can check an error and never a central value.
};

/// In the order in which they need attention.
enum class Verdict : std::uint8_t {
  differs,      ///< Outside the tolerance and any allowance: the authors slipped.
  approximate,  ///< Outside the tolerance, inside an allowance.
  reproduced,   ///< Inside the derived tolerance.
  derived,      ///< Ours; no paper prints it.
  taken,        ///< Not checked: it is not recomputed, or recomputing it decides nothing.
};

constexpr std::string_view to_string(Basis basis) {
  return std::array{"input", "arithmetic", "model", "closure"}.at(static_cast<std::size_t>(basis));
}

constexpr std::string_view to_string(Verdict verdict) {
  return std::array{"differs", "approximate", "reproduced", "derived", "taken"}.at(
      static_cast<std::size_t>(verdict));
}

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

/// The distance allowed between a recomputed number and a printed one, by origin. It asks: could the
/// printed number have come from some unrounded inputs?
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
