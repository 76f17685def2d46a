/// \file
/// The ways downhill, from Ceres. Neither says whether it has reached a minimum; judge() does.
///
/// Two are needed. An unbinned likelihood is no sum of squares, which Levenberg-Marquardt's method
/// requires. BFGS's takes any function, but wants an exact gradient, from whose differences
/// minimise() gets its Hessian. A least-squares model is plain code with no gradient, and
/// differences of differences would lose the nearly singular curvatures of NIST's test problems.
#pragma once

#include <cstdint>

#include "lib/base/minimise/residuals.h"
#include "lib/base/minimise/valley.h"

namespace recharm::fitting {

/// The lowest position that the BFGS method meets as it goes downhill along the columns of `steps`, each of about
/// one standard deviation. It ends once no slope along them exceeds `tolerance`.
Position slide(Objective& objective, const Unknowns& unknowns, const Position& start,
               const MatrixXd& steps, double tolerance);

/// What holds back a Levenberg-Marquardt step.
enum class Damping : std::uint8_t {
  /// Its effect on the residuals. Quick, but a parameter with little effect can be thrown far away.
  by_effect,
  /// Its length against the starting values, beginning with short steps.
  by_start,
};

/// Moves `point`, where the residuals must be finite, by the Levenberg-Marquardt method.
/// \returns whether Ceres has met a stopping rule
bool settle(const Residuals& residuals, VectorXd& point, Damping damping, int max_iterations);

}  // namespace recharm::fitting
