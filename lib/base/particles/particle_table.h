/// \file
/// Reads `reference_values/particles.yaml`. Other layers find particles through particle.h.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/particles/particle.h"

namespace recharm {

template <typename Value>
using ByName = std::map<std::string, Value, std::less<>>;

struct ParticleTable {
  std::string edition;
  std::vector<Particle> particles;
  ByName<std::size_t> index;           ///< From every accepted spelling to a place in `particles`.
  ByName<ByName<double>> line_shapes;  ///< The default constants of each, in base units.
};

/// \throws InputError with file and line
ParticleTable parse_particle_table(std::string_view text, const std::string& file);

/// Parsed once, on first use.
const ParticleTable& built_in_particle_table();

}  // namespace recharm
