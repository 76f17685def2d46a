/// \file
/// Events as an experiment would select them: with an efficiency, and mixed with background.
#pragma once

#include <cstdint>

#include "lib/amplitudes/model/dalitz_histogram.h"
#include "lib/amplitudes/model/generation.h"

namespace recharm {

/// Keeps each event with a chance that follows the efficiency. Flat events that are to be background
/// follow its histogram instead, if there is one. The fate of the first events does not depend on
/// how many follow.
Events thinned(Events events, const DalitzShapes& shapes, bool is_background, std::uint64_t seed);

/// What generate() gives with an efficiency or a purity. Signal and background are in random order,
/// and the number of each is binomial.
/// \throws InputError for options that contradict each other, and as read_dalitz_histogram() does
Generated mock_sample(const Model& model, const GenerationOptions& options);

}  // namespace recharm
