/// \file
/// What a sample takes from histograms, and from the model that its Monte Carlo events follow.
#pragma once

#include "lib/amplitudes/likelihood/fit_inputs.h"

namespace recharm {

/// Reads the histograms of `input`, once its events are read.
/// \throws InputError if the efficiency or the background is also given in another way, and as
///   read_dalitz_histogram() does
void read_shapes(const SampleInput& input, Source& source);

/// The model that `input` names for its Monte Carlo events, if any.
/// \throws InputError if it is of another decay or there are no such events, and as load_model() does
std::optional<Source::NamedModel> mc_model_of(const SampleInput& input, const Decay& decay,
                                              const Catalogue& catalogue);

/// The same events with their weights over the intensity that they were made with, so that they stand
/// for phase space.
/// \throws InputError that names an event at which it is zero
SharedStream without_model(const EventStream& events, const Source::NamedModel& made_with);

}  // namespace recharm
