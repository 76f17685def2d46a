/// \file
/// Generates events of any model.
#pragma once

#include <cstdint>

#include "lib/kinematics/event_source.h"
#include "lib/model/model.h"

namespace recharm {

struct GenerationOptions {
  std::uint64_t events = 0;
  std::uint64_t seed = 1;
  bool flat = false;      ///< Phase space alone, in place of the model's rate.
  bool weighted = false;  ///< Keep every trial, with its weight.
  /// The trials of one step. The first envelope is the largest weight among this many.
  std::size_t step = 8192;
};

struct Generated {
  Events events;  ///< In the parent's rest frame.
  std::uint64_t trials = 0;
  int envelope_raises = 0;
};

/// Independent events of a model, the same on any number of threads.
///
/// Trials come from the model's channels. A weighted event keeps a weight whose mean is
/// \f$\int I\,d\Phi\f$, or the volume of phase space if `flat`. Otherwise a trial is accepted if
/// its weight exceeds a uniform share of the envelope. A trial above the envelope raises it, and
/// all earlier events are then judged again. So the sample is the one that the final envelope
/// would have given from the start, and no trial exceeds that. Unweighted phase space is that of
/// FlatEvents.
///
/// \throws InputError if the rate is zero everywhere
/// \throws NumericalError if it is not finite, or if one amplitude is zero everywhere
Generated generate(const Model& model, const GenerationOptions& options);

/// The preparation of generate(), for many samples of one model.
class Generator {
 public:
  /// Follows the model's rate, and uses each channel so often that the largest weights are least.
  /// \throws what generate() does
  explicit Generator(const Model& model);
  /// Follows the model's channels equally often, with the weights of phase space alone.
  static Generator of_phase_space(const Model& model);

  /// It pays no heed to GenerationOptions::flat.
  Generated operator()(const GenerationOptions& options) const;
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
