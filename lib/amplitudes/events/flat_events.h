/// \file
/// Unweighted phase space.
#pragma once

#include <cstdint>
#include <utility>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/events/event_stream.h"
#include "lib/amplitudes/kinematics/phase_space.h"
#include "lib/base/numerics/random.h"

namespace recharm {

/// Independent events with equal weights, in the parent's rest frame. They are made whenever they
/// are visited, and are the same each time. A smaller sample is the start of a larger one.
///
/// The weight of a trial depends on its masses alone, so only those that are accepted get angles.
class FlatEvents final : public EventStream {
 public:
  /// \throws InputError as PhaseSpace does
  FlatEvents(const Decay& decay, std::size_t count, std::uint64_t seed);

  std::size_t batch_count() const override { return batches_for(count_); }
  Events batch(std::size_t index) const override { return with_trials(index).first; }

  /// A batch, and the trials that it took.
  std::pair<Events, std::uint64_t> with_trials(std::size_t index) const;

 private:
  PhaseSpace space_;
  std::size_t count_;
  RandomStream stream_;
  Program weight_;
  Program momenta_;
  double envelope_;
};

}  // namespace recharm
