/// \file
/// The momentum of a two-body decay, in GeV.
#pragma once

#include "lib/amplitudes/codegen/real.h"

namespace recharm {

/// The squared momentum of either daughter in the rest frame of the parent,
/// \f$q^2 = [(s - s_1 - s_2)^2 - 4 s_1 s_2]/4s\f$, from the squared masses. It is negative just
/// below threshold. Its root is the p below Eq. (31) of arXiv:1801.09582.
Real momentum_squared(const Real& s, const Real& s1, const Real& s2);

/// The momentum itself, from the masses. It is 0 at and below threshold.
double two_body_momentum(double mass, double mass1, double mass2);

}  // namespace recharm
