/// \file
/// The events of a toy.
#pragma once

#include <cstdint>
#include <optional>

#include "lib/amplitudes/likelihood/accepted_events.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/amplitudes/studies/experiment.h"
#include "lib/amplitudes/studies/picker.h"

namespace recharm {

/// Draws samples of a fixed size. The number of background events among them is binomial.
///
/// With accepted events, a sample is picked from those, and may hold one twice. Without, the signal
/// is generated and the background is flat. A background to subtract serves in place of either.
class Simulation {
 public:
  /// \throws InputError if the model has no rate, or a background to subtract has no purity or a
  ///   negative weight
  explicit Simulation(Experiment experiment);

  /// The experiment with at most this many accepted events, which are weighted to stand for all.
  /// What would be subtracted is left out of it.
  Experiment for_expectation(std::size_t most) const;

  /// \param purity the true one
  Events draw(std::uint64_t seed, double purity) const;
  /// A replica of the background to subtract; nullptr if there is none.
  SharedEvents subtracted(std::uint64_t seed) const;

 private:
  Events generated(std::uint64_t count, std::uint64_t seed, bool flat) const;

  Experiment experiment_;
  SharedAccepted accepted_;
  std::optional<Generator> generator_;
  std::optional<Picker> signal_;
  std::optional<Picker> background_;
};

}  // namespace recharm
