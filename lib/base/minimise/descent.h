/// \file
/// The Levenberg-Marquardt descent behind fit_chi_square().
#pragma once

#include <cstdint>

#include "lib/base/minimise/residuals.h"
#include "lib/base/minimise/vectors.h"

namespace recharm::fitting {

/// What holds back a Levenberg-Marquardt step.
enum class Damping : std::uint8_t {
  /// Its effect on the residuals. Quick, but a parameter with little effect can be thrown far away.
  by_effect,
  /// Its length against the starting values, beginning with short steps.
  by_start,
};

struct Descent {
  Vector point;
  /// Whether Ceres met a stopping rule. That alone does not make the point a minimum.
  bool has_settled = false;
};

/// Runs Ceres from `start`, where the residuals must be finite. An exception from the model reaches
/// the caller, and nothing is written to standard error.
Descent descend(const Residuals& residuals, const Vector& start, Damping damping,
                int max_iterations);

}  // namespace recharm::fitting
