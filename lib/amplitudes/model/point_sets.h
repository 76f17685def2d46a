/// \file
/// The quasi-random points on which a model is integrated.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/events/event_stream.h"
#include "lib/amplitudes/kinematics/phase_space.h"
#include "lib/amplitudes/model/integrals.h"
#include "lib/base/numerics/cubature.h"

namespace recharm {

/// With the channels of all amplitudes.
/// \throws InputError if the decay is not above its threshold, or has too few or too many
///   daughters
PhaseSpace phase_space_of(const Model& model);

/// At least 16 independent sets of points to integrate on, whose spread gives the error. Each has
/// Sobol's points in every channel, with random shifts of its own. They are made whenever they are
/// visited. As a stream they come set by set, with PhaseSpace::weight().
class PointSets final : public EventStream {
 public:
  /// \param has_charges for a stream that has each point twice, once with each charge
  PointSets(const PhaseSpace& space, const IntegrationOptions& options, bool has_charges = false);

  std::size_t set_count() const { return count_; }
  std::size_t set_size() const { return per_channel_ * space_.channel_count(); }
  std::size_t point_count() const { return count_ * set_size(); }

  /// Others of the same kind.
  std::shared_ptr<const PointSets> resized(std::uint64_t points) const;

  /// For each set, the `size` sums that `add` makes of the values of `formulas`, a cache-sized block
  /// at a time. The formulas must hold the weight.
  std::vector<std::vector<double>> sums(
      const std::vector<Real>& formulas, const Parameters& parameters, std::size_t size,
      const std::function<void(const Columns& values, std::span<double> sums)>& add) const;

  std::size_t batch_count() const override {
    return count_ * batches_per_set() * (has_charges_ ? 2 : 1);
  }
  Events batch(std::size_t index) const override;

 private:
  PointSets(PhaseSpace space, const IntegrationOptions& options, bool has_charges,
            std::vector<Program> maps, Program weight);

  std::size_t rows_per_batch() const { return std::min(batch_size, per_channel_); }
  std::size_t batches_per_set() const { return set_size() / rows_per_batch(); }
  // With the points from `first` on, which must be of one channel and one set.
  void fill(std::size_t first, Columns& momenta) const;

  PhaseSpace space_;
  std::uint64_t seed_;
  bool has_charges_;
  std::size_t per_channel_;
  std::size_t count_;
  SobolPoints sobol_;
  std::vector<Program> maps_;
  Program weight_;
};

/// The points of Integrals, with their weights, for sums that are repeated on them.
std::shared_ptr<const PointSets> integration_points(const Model& model,
                                                    const IntegrationOptions& options);

}  // namespace recharm
