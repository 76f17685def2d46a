/// \file
/// Random events of a phase space.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/kinematics/events.h"
#include "lib/amplitudes/kinematics/phase_space.h"
#include "lib/base/numerics/random.h"

namespace recharm {

/// Values at independent events, each from a channel that is picked at random.
struct Trials {
  Columns values;
  /// One more uniform number for each event, by which to accept or reject it.
  std::vector<double> lots;
};

/// Draws the events of a phase space. They are yet to be given PhaseSpace::weight(). Event number i
/// of a stream is the same however the numbers are asked for.
class EventSource {
 public:
  explicit EventSource(const PhaseSpace& space);

  /// Picks the channels as PhaseSpace::shares() does from now on.
  void set_shares(const std::vector<double>& shares);

  /// The events with these numbers, in any orientation.
  Events events(const RandomStream& stream, std::span<const std::uint64_t> numbers) const;
  /// The values of `invariants` at `count` events from number `first` on. Those formulas must not
  /// depend on how an event is turned, which is left out.
  Trials trials(const RandomStream& stream, std::uint64_t first, std::size_t count,
                const Program& invariants) const;

 private:
  Trials draw(const RandomStream& stream, std::span<const std::uint64_t> numbers,
              Orientation orientation, const Program* invariants) const;

  PhaseSpace space_;
  std::vector<double> ends_;  // Of each channel's part of the unit interval.
  // For each of so many equal bins of the number that chooses, the first channel that it may give.
  static constexpr std::size_t bins = 512;
  std::array<std::uint32_t, bins> first_channels_{};
  std::array<std::vector<Program>, 2> momenta_;  // By orientation, then by channel.
};

}  // namespace recharm
