/// \file
/// Finishes a least-squares fit, and judges whether it has reached a minimum.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/base/minimise/chi_square.h"
#include "lib/base/minimise/linearisation.h"
#include "lib/base/minimise/residuals.h"

namespace recharm::fitting {

/// Takes Gauss-Newton steps for as long as they come closer to the minimum. Ceres accepts a step
/// only if \f$\chi^2\f$ falls visibly, which rounding prevents well before the gradient vanishes.
Linearisation polish(const Residuals& residuals, Linearisation local);

/// Why `local` is not a minimum with meaningful errors, in one line; nothing if it is one.
std::optional<std::string> objection_to(const Linearisation& local, const Residuals& residuals,
                                        const std::vector<FitParameter>& parameters,
                                        double distance_tolerance);

}  // namespace recharm::fitting
