/// \file
/// The quasi-random points on which a model is integrated.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "lib/formula/program.h"
#include "lib/kinematics/event_stream.h"
#include "lib/kinematics/phase_space.h"
#include "lib/model/parameters.h"
#include "lib/numerics/cubature.h"

namespace recharm {

struct IntegrationOptions {
  /// The number of points is rounded up, by at most 7 %, to fill whole replicas.
  std::uint64_t points = 1U << 20U;
  std::uint64_t seed = 1;
};

/// At least 16 independent sets of points to integrate on, whose spread gives the error. Each has
/// Sobol's points in every channel, with random shifts of its own. They are made whenever they are
/// visited. As a stream they come set by set, with PhaseSpace::weight().
class PointSets final : public EventStream {
 public:
  PointSets(PhaseSpace space, const IntegrationOptions& options);

  std::size_t count() const { return count_; }
  /// The points of one set.
  std::size_t size() const { return per_channel_ * space_.channel_count(); }

  /// Hands the values of `formulas` to `take`, a cache-sized block at a time. The sets run in
  /// parallel, and the blocks of one set in order on one thread. The formulas must hold the weight.
  void run(const std::vector<Real>& formulas, const Parameters& parameters,
           const std::function<void(std::size_t set, const Columns& values)>& take) const;

  std::size_t batch_count() const override { return count_ * batches_per_set(); }
  Events batch(std::size_t index) const override;
  std::size_t fair_batches(std::size_t events) const override;

 private:
  std::size_t rows_per_batch() const { return std::min(batch_size, per_channel_); }
  std::size_t batches_per_set() const { return size() / rows_per_batch(); }
  Events unweighted_batch(std::size_t index) const;

  PhaseSpace space_;
  std::uint64_t seed_;
  std::size_t per_channel_;
  std::size_t count_;
  SobolPoints sobol_;
  std::vector<Program> maps_;
  Program weight_;
};

}  // namespace recharm
