/// \file
/// Makes the couplings of two models comparable.
#pragma once

#include "lib/amplitudes/model/model.h"

namespace recharm {

/// The parameters of `varied`, with its couplings as `nominal` would write them.
///
/// Another line shape, wave or barrier convention gives an amplitude another size and phase, which its
/// coupling only makes up for. So where an amplitude's form differs, its coupling is multiplied by
/// \f$\sqrt{\langle|A'|^2\rangle/\langle|A|^2\rangle}\,e^{i\arg\langle A' A^*\rangle}\f$, with means over
/// phase space. All are then scaled and turned so that the fixed amplitude of `nominal` has its own
/// coupling. Other numbers in the same form change no convention.
///
/// A coupling that cannot be compared is NaN: all if `varied` lacks the fixed amplitude, and a phase
/// if the two forms hardly overlap.
Parameters in_conventions_of(const Model& nominal, const Model& varied);

}  // namespace recharm
