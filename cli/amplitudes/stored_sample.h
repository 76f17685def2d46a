/// \file
/// What a stored fit remembers of its sample: a later command uses it, or demands it.
#pragma once

#include <cstddef>

#include "cli/amplitudes/fit_options.h"

namespace recharm::cli {

/// Before the events are read: takes the stored vetoes, purity and column of weights, where the
/// options give none.
/// \throws InputError if the stored fit had a background subtracted, and the options are silent on it
void take_stored_sample(const Request& request, const FitRequest& fit, std::size_t index,
                        Source& source);

/// After they are read.
/// \throws InputError if the stored purity would go to other data, or the same data have lost their
///   Monte Carlo events
void check_stored_sample(const Request& request, const FitRequest& fit, std::size_t index,
                         const Source& source);

/// Adds the columns that weighted the source's events.
void store_weights(const Source& source, StoredSample& stored);

}  // namespace recharm::cli
