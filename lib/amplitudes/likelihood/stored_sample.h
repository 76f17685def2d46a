/// \file
/// What a stored fit remembers of its sample: a later fit or study uses it, or demands it.
#pragma once

#include "lib/amplitudes/likelihood/fit_inputs.h"

namespace recharm {

inline bool has_events(const TableInput& table) { return !table.empty() && table.path() != "none"; }

StoredSample stored_form_of(const Source& source);

/// Before the events are read: takes the stored vetoes, purity and column of weights, where the
/// inputs give none.
/// \throws InputError if the stored fit had a background subtracted, and the input is silent on it
void take_stored_sample(const FitInputs& inputs, const SampleInput& input, Source& source);

/// After they are read.
/// \throws InputError if the stored purity would go to other data, or the same data have lost their
///   Monte Carlo events
void check_stored_sample(const SampleInput& input, Source& source);

}  // namespace recharm
