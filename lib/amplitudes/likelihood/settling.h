/// \file
/// The minimum of a likelihood whose model has kinks that a fit must hold in place.
#pragma once

#include <vector>

#include "lib/amplitudes/likelihood/starts.h"

namespace recharm {

/// search_minima() over all unknowns. Then the held kinks are moved to the minimum and the fit is
/// repeated, until their parameters move by less than a twentieth of their errors. So the result does
/// not depend on where they started. If they never stay, the fit has not converged.
///
/// `likelihood` is left with its kinks at the minimum.
Search settled_search(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                      const StartOptions& options = {}, Errors errors = Errors::from_hessian);

}  // namespace recharm
