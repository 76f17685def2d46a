/// \file
/// The unbinned likelihood of any model, with its analytic gradient:
///
///     Likelihood likelihood({{.model = model, .data = shared(events)}});
///     const Minimum minimum = minimise(likelihood, likelihood.free().unknowns);
///
/// fit() adds many starts, corrected errors and fit fractions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lib/fit/minimise.h"
#include "lib/likelihood/densities.h"
#include "lib/likelihood/rate.h"

namespace recharm {

/// How a sample with no accepted events is normalised.
struct NormalisationOptions {
  /// By default 64 for each event, at most 2^23, and at least 2^20, or 2^17 if a shape is free
  /// that no OverlapTable suits.
  std::optional<std::uint64_t> points;
  std::uint64_t seed = 1;
};

/// \f$-\sum_i w_i \ln p(x_i)\f$ over all samples, with the p of Sample, and half the squared pull of
/// each constraint. It is 0 for a model that is flat.
///
/// Weights are scaled so that their sum is the effective number of events. If any is negative, the
/// density gets the floor of with_floor(). A copy shares the events and all that has been computed,
/// and may go to another thread.
class Likelihood final : public Objective {
 public:
  /// \throws InputError as FreeParameters and FittedEvents do, and with the place of an event whose
  ///   density is zero or not finite at the start
  explicit Likelihood(std::vector<Sample> samples, const NormalisationOptions& options = {});

  double value(const Vector& point, Vector& gradient) override;
  /// For an expectation, this is Fisher's information.
  Matrix information(const Vector& point) override;
  /// The variance of the gradient between repetitions of the experiment.
  Matrix gradient_variance(const Vector& point);

  /// The same with other data for each sample. The normalisation is not computed again.
  Likelihood with_data(const std::vector<SharedEvents>& data) const;
  /// The same with other outside measurements, one for each unknown.
  void set_constraints(std::vector<std::optional<Estimate>> constraints);

  const std::vector<Sample>& samples() const { return *samples_; }
  const FreeParameters& free() const { return free_; }
  const FittedEvents& events(std::size_t sample) const { return *parts_.at(sample).events; }
  const SharedAccepted& accepted(std::size_t sample) const { return parts_.at(sample).accepted; }
  /// Over the accepted events.
  MeanRate& mean_rate(std::size_t sample) { return parts_.at(sample).mean_rate; }
  Densities densities(std::size_t sample, const Vector& point);
  /// The model of a sample, with its parameters at `point`.
  Model model_at(std::size_t sample, const Vector& point) const;
  bool is_weighted() const;
  std::vector<std::string> warnings() const;

 private:
  struct Part {
    SharedAccepted accepted;
    MeanRate mean_rate;
    std::shared_ptr<const DensityPrograms> programs;
    std::shared_ptr<const FittedEvents> events;
    std::shared_ptr<const FittedEvents> floored;  // The same, unless a weight is negative.
    Recent<Columns> functions;
  };

  Part normalised(std::size_t sample, const NormalisationOptions& options) const;
  void take_data(std::size_t sample);
  Matrix constraints_information() const;

  std::shared_ptr<const std::vector<Sample>> samples_;
  FreeParameters free_;
  std::vector<Part> parts_;
};

}  // namespace recharm
