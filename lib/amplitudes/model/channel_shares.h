/// \file
/// Learns how often each channel of a model should be used.
#pragma once

#include <vector>

#include "lib/amplitudes/events/event_source.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// Shares for PhaseSpace::set_shares() that make the largest weights of the model's trials small,
/// and so let many be accepted. They come from a fixed set of trials, and steer no result.
/// \param source of the model's phase space, with equal shares
std::vector<double> shares_for_generation(const Model& model, const EventSource& source);

}  // namespace recharm
