/// \file
/// The unbinned likelihood of any model, with its analytic gradient:
///
///     Likelihood likelihood({{.model = model, .data = shared(events)}});
///     const Minimum minimum = minimise(likelihood, likelihood.unknowns());
///
/// fit() adds many starts, corrected errors and fit fractions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/sample.h"
#include "lib/base/minimise/minimise.h"

namespace recharm {

struct FreeParameters;
class SampleLikelihood;

/// A fitted number. It has no error where the fit gives no ordinary one.
struct Fitted {
  std::string name;
  double value = 0;
  std::optional<double> error;
};

/// How a sample with no accepted events is normalised.
struct NormalisationOptions {
  /// By default 64 for each event, at least 2^18 and at most 2^23.
  std::optional<std::uint64_t> points;
  std::uint64_t seed = 1;
};

/// \f$-\sum_i w_i \ln p(x_i)\f$ over all samples, with the p of Sample, and half the squared pull of
/// each constraint. It is 0 for a model that is flat.
///
/// Weights are scaled so that their sum is the effective number of events. If any is negative, as
/// much flat background is put back, to the events and to the density alike. A copy shares the
/// events and all that has been computed, and may go to another thread.
class Likelihood final : public Objective {
 public:
  /// \throws InputError if the rules for a parameter conflict, if a sample has no event left or its
  ///   background is not fully given, and with the place of an event whose density is zero or not
  ///   finite at the start
  explicit Likelihood(std::vector<Sample> samples, const NormalisationOptions& options = {});
  Likelihood(const Likelihood& other);
  Likelihood(Likelihood&& other) noexcept;
  Likelihood& operator=(const Likelihood& other);
  Likelihood& operator=(Likelihood&& other) noexcept;
  ~Likelihood() override;

  const std::vector<Sample>& samples() const { return *samples_; }
  /// The free parameters of all models, in the order of a point. Those with one name are one
  /// unknown, as are those that Parameter::same_as joins.
  const std::vector<Unknown>& unknowns() const;
  /// The model of a sample, with its parameters at `point`.
  Model model_at(std::size_t sample, const Vector& point) const;
  /// Whether the weights of a sample differ, so that the Hessian alone gives wrong errors.
  bool is_weighted() const;
  std::vector<std::string> warnings() const;

  double value(const Vector& point, Vector& gradient) override;
  /// For an expectation, this is Fisher's information.
  Matrix information(const Vector& point) override;
  std::unique_ptr<Objective> expanded_at(const Vector& point) override;
  /// The variance of the gradient between repetitions of the experiment, with the same accepted
  /// events and purity.
  Matrix gradient_variance(const Vector& point);

  /// The same with other data for each sample. The normalisation is not computed again.
  /// \param backgrounds other events to subtract; none keeps them
  Likelihood with_data(const std::vector<SharedEvents>& data,
                       const std::vector<SharedEvents>& backgrounds = {}) const;
  /// Replaces the outside measurements. There is an element for each unknown.
  void set_constraints(std::vector<std::optional<Estimate>> constraints);

  /// \cond
  // The library's own, and no part of its interface.
  const FreeParameters& free_parameters() const { return *free_; }
  // The unknown behind the magnitude or the phase of an amplitude, if that is free.
  std::optional<std::size_t> unknown_of(std::size_t sample, const Amplitude& amplitude,
                                        Parameter::Role role) const;
  // The unknowns that are shape parameters in any sample.
  std::vector<std::size_t> shapes() const;
  // Kinks that would move with an unknown are held at the start, or here. See settled_search().
  void hold_kinks_at(const Vector& point);
  // Those that settled_search() has set.
  void drop_anchors();
  // As SampleLikelihood::hold_shapes_at().
  void hold_shapes_at(const Vector& point);
  const SampleLikelihood& part(std::size_t sample) const;
  SampleLikelihood& part(std::size_t sample);
  /// \endcond

 private:
  std::shared_ptr<const std::vector<Sample>> samples_;
  std::shared_ptr<const FreeParameters> free_;
  NormalisationOptions options_;
  std::vector<SampleLikelihood> parts_;
};

}  // namespace recharm
