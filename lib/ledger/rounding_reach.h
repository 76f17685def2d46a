/// \file
/// How far the rounding of its inputs can move a result.
#pragma once

#include <functional>
#include <vector>

#include "lib/ledger/evaluation.h"
#include "lib/ledger/tolerance.h"

namespace recharm {

/// Relative differences below this are the rounding of doubles, not an effect.
inline constexpr double floating_point_noise = 1e-12;

/// Picks one number out of a recomputed quantity: its value, or one of its errors.
using Projection = std::function<double(const Quantity&)>;

/// The reach of each projection of a calculation.
///
/// Each input goes to the two ends of its rounding interval alone. Then all go together to the
/// ends that raise the result, and to those that lower it. For a linear function this is the sum
/// of rounding times sensitivity, and for any monotonic one it is exact. An end at which the
/// result cannot be computed is left out, which only makes the tolerance stricter.
///
/// Over 200 inputs move in 64 mixed groups, so that the time stays linear. That is exact if all
/// pull one way, as in a sum, and no input then has an effect of its own.
///
/// \param follow_turns whether to search on where the result is not linear. That finds an extreme
///   between the ends, as |a - b| has, and takes several times as many runs.
std::vector<Reach> rounding_reach(const Ledger& ledger, const Calculation& calculation,
                                  const Traced& nominal, const std::vector<Projection>& projections,
                                  bool follow_turns);

}  // namespace recharm
