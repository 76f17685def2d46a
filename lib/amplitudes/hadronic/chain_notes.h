/// \file
/// What a hadronic model tells its reader, in words.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/hadronic/vertex.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// From the top down.
std::vector<VertexDescription> vertices_of(const Vertex& top);

/// A two-body running width is a poor description of a pole below its threshold.
std::vector<std::string> warnings_of(const Vertex& top);

std::vector<ConventionDescription> conventions_of(const HadronicDefinition& definition,
                                                  const std::vector<Amplitude>& amplitudes);

}  // namespace recharm
