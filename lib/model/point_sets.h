/// \file
/// The quasi-random points on which a model is integrated.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "lib/formula/program.h"
#include "lib/kinematics/phase_space.h"
#include "lib/model/parameters.h"

namespace recharm {

struct IntegrationOptions {
  /// The number of points is rounded up, by at most 7 %, to fill whole replicas.
  std::uint64_t points = 1U << 20U;
  std::uint64_t seed = 1;
};

/// At least 16 independent sets of points to integrate on, whose spread gives the error. Each has
/// Sobol's points in every channel, with random shifts of its own. The points are yet to be given
/// PhaseSpace::weight().
class PointSets {
 public:
  PointSets(PhaseSpace space, const IntegrationOptions& options);

  std::size_t count() const { return count_; }
  /// The points of one set.
  std::size_t size() const { return per_channel_ * space_.channel_count(); }

  /// Hands the values of `formulas` to `take`, a cache-sized batch at a time. The sets run in
  /// parallel, and the batches of one set in order on one thread.
  void run(const std::vector<Real>& formulas, const Parameters& parameters,
           const std::function<void(std::size_t set, const Columns& values)>& take) const;

 private:
  PhaseSpace space_;
  std::uint64_t seed_;
  std::size_t per_channel_;
  std::size_t count_;
};

}  // namespace recharm
