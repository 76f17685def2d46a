/// \file
/// The term of one sample in a Likelihood.
#pragma once

#include <memory>
#include <vector>

#include "lib/amplitudes/likelihood/densities.h"
#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/amplitudes/likelihood/rate.h"

namespace recharm {

/// It joins the events, their waves and the normalisation into Densities. A copy shares what has been
/// computed.
class SampleLikelihood {
 public:
  /// \param start the point at which the model is checked, and its kinks are held
  /// \throws InputError as AcceptedEvents and take_data() do, or if the model has no finite rate
  SampleLikelihood(const Sample& sample, const Binding& binding, const Vector& start,
                   const NormalisationOptions& options);

  /// Keeps the normalisation.
  /// \throws InputError as FittedEvents does, and with the place of an event whose density at `start`
  ///   is zero or not finite
  void take_data(const Sample& sample, const Vector& start);

  /// Without those of with_floor().
  const FittedEvents& events() const { return *events_; }
  const SharedAccepted& accepted() const { return normalisation_.accepted; }
  /// Over the accepted events.
  MeanRate& mean_rate() { return normalisation_.mean_rate; }
  const Waves& waves() const { return *waves_; }
  /// The unknowns whose kinks are held.
  const std::vector<std::size_t>& kinked_unknowns() const { return kinked_; }
  const std::shared_ptr<const DensityPrograms>& programs() const { return programs_; }
  Densities densities(const Vector& point);
  /// MeanRate::anchor_at(), if every step would otherwise go over many accepted events.
  void anchor_at(const Vector& point);
  /// Makes the steps in the couplings quicker. No shape may then leave its value at `point`.
  void hold_shapes_at(const Vector& point);

 private:
  struct Normalisation {
    SharedAccepted accepted;
    MeanRate mean_rate;
  };

  Normalisation normalised(const Sample& sample, const NormalisationOptions& options) const;
  bool is_worth_anchoring(const Vector& point, std::size_t data_size);

  std::vector<std::size_t> kinked_;
  std::shared_ptr<const Waves> waves_;
  std::shared_ptr<const DensityPrograms> programs_;
  Normalisation normalisation_;
  std::shared_ptr<const FittedEvents> events_;
  std::shared_ptr<const FittedEvents> floored_;  // The same, unless a weight is negative.
  std::shared_ptr<const EventPieces> pieces_;    // Of those.
};

}  // namespace recharm
