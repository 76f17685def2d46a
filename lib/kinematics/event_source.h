/// \file
/// Random events of a phase space.
#pragma once

#include <cstdint>
#include <vector>

#include "lib/formula/program.h"
#include "lib/kinematics/events.h"
#include "lib/kinematics/phase_space.h"
#include "lib/numerics/random.h"

namespace recharm {

/// Independent events, each from a channel that is picked at random.
struct Trials {
  Events events;
  /// One more uniform number for each event, by which to accept or reject it.
  std::vector<double> lots;
};

/// Draws the events of a phase space, in any orientation. They are yet to be given
/// PhaseSpace::weight(). Event number i is the same however the numbers are asked for.
class EventSource {
 public:
  EventSource(const PhaseSpace& space, RandomStream stream);

  Trials draw(std::uint64_t first, std::size_t count) const;

 private:
  std::vector<Program> channels_;
  std::size_t particles_;
  std::size_t dimensions_;
  RandomStream stream_;
};

}  // namespace recharm
