/// \file
/// The absolute scale of a semileptonic rate.
#pragma once

#include "lib/amplitudes/semileptonic/semileptonic_model.h"

namespace recharm {

/// What turns `rates.all.rate(couplings)` into GeV: \f$G_F^2 |V|^2 F(0)^2\f$. For three hadrons a
/// further factor gives the first resonance its AbsoluteScale::share.
/// \throws InputError if the model has no absolute scale, or one that cannot serve it
double rate_unit(const SemileptonicModel& model);

}  // namespace recharm
