/// \file
/// How well a fit describes its data.
#pragma once

#include <cstddef>
#include <optional>

#include "lib/likelihood/fit.h"

namespace recharm {

/// Nothing if there are too few events for two cells.
std::optional<Goodness> goodness_of_fit(Likelihood& likelihood, std::size_t sample,
                                        const Minimum& minimum);

}  // namespace recharm
