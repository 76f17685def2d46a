/// \file
/// Accepts and rejects the trials of a model.
#pragma once

#include <cstddef>
#include <cstdint>

#include "lib/amplitudes/events/event_source.h"
#include "lib/amplitudes/model/generation.h"

namespace recharm {

/// The preparation of generate(), for many samples of one model.
class Generator {
 public:
  /// Follows the model's rate, and uses each channel so often that the largest weights are least.
  /// \throws what generate() does
  explicit Generator(const Model& model);
  /// Follows the model's channels equally often, with the weights of phase space alone.
  static Generator of_phase_space(const Model& model);

  /// It pays no heed to GenerationOptions::flat.
  /// \param step the trials that are judged at a time. The first envelope is their largest weight
  Generated operator()(const GenerationOptions& options, std::size_t step = 8192) const;
  /// The weight and the lot of each of some trials.
  Trials trials(std::uint64_t seed, std::uint64_t first, std::size_t count) const;

 private:
  Generator(const Model& model, bool is_flat);

  EventSource source_;
  Purpose purpose_;
  std::size_t particles_;
  Program weight_;
};

}  // namespace recharm
