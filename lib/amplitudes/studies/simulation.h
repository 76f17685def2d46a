/// \file
/// The events of a toy.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "lib/amplitudes/likelihood/accepted_events.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/amplitudes/studies/experiment.h"

namespace recharm {

/// Picks events from a sample many times over. Unlike picked_by_weight(), it keeps one number for each
/// event, and so reads only the batches that it picks from.
class Picker {
 public:
  /// For each event of a batch, a number that its chance follows. None is negative.
  using Chances = std::function<std::vector<double>(const Events& batch)>;

  Picker(SharedStream events, const Chances& chances);

  /// The sum of the chances.
  double total() const { return ends_.back(); }
  std::size_t size() const;

  /// One event for each lot between 0 and 1. They have no weights.
  /// \pre total() is positive.
  Events operator()(std::vector<double> lots) const;

 private:
  SharedStream events_;
  std::vector<std::vector<double>> sums_;  // Running, within each batch.
  std::vector<double> ends_;               // Running over the batches, from 0.
};

/// A bootstrap replica: as many events, each picked at random with its own weight. Its sums scatter
/// about those of `events` as those do about the truth.
SharedStream replica_of(SharedStream events, std::uint64_t seed);

/// Draws samples of a fixed size. The number of background events among them is binomial.
///
/// With accepted events, a sample is picked from those, and may hold one twice. Without, the signal
/// is generated and the background is flat, or they follow the histograms. A background to subtract serves in place of either.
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
