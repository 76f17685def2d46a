/// \file
/// One line of `reference_values/particles.yaml`, whose head describes the format.
#pragma once

#include <vector>

#include "lib/base/io/yaml.h"
#include "lib/base/particles/particle.h"

namespace recharm {

/// The particle of a line, followed by its antiparticle if that is another. Each multiplet bears
/// only the stem that its members share, since its name depends on the other lines.
/// \throws InputError with file and line
std::vector<Particle> read_particle_line(const YamlNode& line, const YamlNode& group);

/// A number with no error, in base units.
/// \throws InputError with file and line
double read_plain_number(const YamlNode& node);

}  // namespace recharm
