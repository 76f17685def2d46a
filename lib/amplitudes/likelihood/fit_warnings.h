/// \file
/// What should make a user doubt a fit that has converged.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/likelihood.h"

namespace recharm {

/// Those of the likelihood, and any for too few accepted events or a constraint that is far missed.
std::vector<std::string> warnings_at(Likelihood& likelihood, const Vector& point);

}  // namespace recharm
