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

/// So many rows decide which particles are the daughters.
inline constexpr std::size_t rows_looked_at = 100;

/// Those under which all these rows are instances of `decay`, in the order of the header: as
/// mass-constrained events, or else as measured ones, or else but for a few bad rows. Where energies are missing, only those are
/// kept that come about as near to the parent's mass as the best.
std::vector<Assignment> assignments_in(const std::vector<Daughters>& rows, const Decay& decay,
                                       bool is_sideband = false);

/// The option that names these particles, for a message.
std::string particles_option(const std::vector<std::string>& particles);

}  // namespace recharm
