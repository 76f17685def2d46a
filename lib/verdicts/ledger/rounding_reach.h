/// \file
/// How far the rounding of its inputs can move a result.
#pragma once

#include <functional>
#include <vector>

#include "lib/verdicts/ledger/evaluation.h"

namespace recharm {

/// Relative differences below this are the rounding of doubles, not an effect.
inline constexpr double floating_point_noise = 1e-12;

/// Picks one number out of a recomputed quantity: its value, or one of its errors.
using Projection = std::function<double(const Quantity&)>;

/// A recomputed number, and the values that could have been printed as the one it is held against.
struct Aim {
  Projection project;
  Interval accepted = unbounded;
};

/// The reach of each aim of a calculation.
///
/// Each input goes to the two ends of its rounding interval alone. Then all go together to the
/// ends that raise the result, and to those that lower it. For a linear function this is the sum
/// of rounding times sensitivity, and for any monotonic one it is exact. Very many inputs
/// move in groups.
///
/// \param searches whether to search on where the result is not linear, which takes several times
///   as many runs. That finds an extreme between the ends, as |a - b| has, the edge of a domain, as
///   sqrt(a - b) has, and the far side of a pole, as 1 / (a - b) has. If an aim's accepted values
///   lie in the gap between the two sides of a pole, its reach stops before them.
std::vector<Reach> rounding_reach(const Ledger& ledger, const Entry& subject,
                                  const Calculation& calculation, const Traced& nominal,
                                  const std::vector<Aim>& aims, bool searches);

}  // namespace recharm
