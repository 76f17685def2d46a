/// \file
/// Which particles of a file could be the daughters of a decay.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/events/event_check.h"
#include "lib/base/io/transformed.h"

namespace recharm {

/// Element i is the particle of the file that is taken for daughter i.
using Assignment = std::vector<std::size_t>;

template <typename Particle>
std::vector<Particle> assigned(const std::vector<Particle>& particles, const Assignment& chosen) {
  return transformed(chosen, [&](std::size_t i) { return particles[i]; });
}

/// Those under which all these rows are instances of `decay`, in the order of the header.
std::vector<Assignment> assignments_in(const std::vector<Daughters>& rows, const Decay& decay);

/// The option that names these particles, for a message.
std::string particles_option(const std::vector<std::string>& particles);

}  // namespace recharm
