/// \file
/// The BFGS descent behind minimise().
#pragma once

#include <vector>

#include "lib/base/minimise/objective.h"

namespace recharm::fitting {

/// A point with what an Objective gives there.
struct Position {
  Vector point;
  double value = 0;
  Vector gradient;

  bool is_finite() const { return std::isfinite(value + norm(gradient)); }
};

/// The position at `point`, once that is moved within the bounds.
Position position_at(Objective& objective, const std::vector<Unknown>& unknowns, Vector point);

/// The lowest position that Ceres's BFGS method meets as it goes downhill along `steps`, each of
/// about one standard deviation. It ends once no slope along them exceeds `tolerance`.
Position slide(Objective& objective, const std::vector<Unknown>& unknowns, const Position& start,
               const Matrix& steps, double tolerance);

}  // namespace recharm::fitting
