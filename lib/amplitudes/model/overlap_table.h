/// \file
/// The overlaps of a model for any masses and widths, from one pass over the events.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>

#include "lib/amplitudes/model/overlap_sum.h"

namespace recharm {

/// Stands in for sum_overlaps() while some parameters move.
///
/// A line shape depends on one invariant mass. So the sums over the events are tabulated in that
/// mass once, or in two where identical particles or two resonances ask for it. A step then needs
/// the line shapes at a few hundred nodes, however many events there are.
///
/// The only approximation is the interpolation between the nodes of a Mesh. It is checked at every
/// step, and no curve may miss by more than `tolerance`. No element \f$I_{jk}\f$ is then off by more
/// than a few times that of \f$\sqrt{I_{jj} I_{kk}}\f$.
class OverlapTable {
 public:
  static constexpr double tolerance = 1e-5;

  /// A table that is finest near the model's own parameters. Nothing if the model has no
  /// Separation, if a pair of its terms moves with more than two masses, or if the table would take
  /// more than 32 MB.
  /// \param leading the overlaps among the amplitudes after so many are not needed, and are not valid
  /// \pre The events have weights.
  static std::optional<OverlapTable> of(const Model& model, const std::set<std::size_t>& free,
                                        const EventStream& events, std::size_t leading = SIZE_MAX);

  /// Nothing if the parameters have moved so far that a curve misses by too much.
  std::optional<Overlaps> at(std::span<const double> parameters) const;

 private:
  struct Data;
  explicit OverlapTable(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

}  // namespace recharm
