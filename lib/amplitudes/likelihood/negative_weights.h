/// \file
/// What makes a likelihood with negative weights safe to maximise.
///
/// Wherever an amplitude can be steered to vanish at an event of negative weight,
/// \f$\sum w \ln p\f$ rises without bound, and a fit falls into such a hole. So as much flat
/// background as is subtracted is put back, to the events and to the density alike. The density
/// then has a floor, and the fit stays consistent.
#pragma once

#include <optional>

#include "lib/amplitudes/likelihood/fitted_events.h"

namespace recharm {

/// With events picked from `accepted`, whose weights add up to the size of the negative ones, and
/// with the flat term that they have in the density. Nothing if no weight is negative.
std::optional<FittedEvents> with_floor(const FittedEvents& fitted, const AcceptedEvents& accepted);

}  // namespace recharm
