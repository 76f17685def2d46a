/// \file
/// The overlaps near one point, where no table can serve.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "lib/amplitudes/likelihood/accepted_events.h"
#include "lib/amplitudes/likelihood/waves.h"

namespace recharm {

/// Stands in for the mean overlaps of Waves::functions() over many events, while the shapes stay near
/// their values at an *anchor*.
///
/// A function that has moved is nearly a sum of the functions at the anchor, which include the
/// derivatives, and the overlaps of those are known from all events. Only the rest comes from a small
/// pick of events, and it is of second order in the step. So a likelihood and its gradient are exact at
/// the anchor. Copies are cheap.
class AnchoredOverlaps {
 public:
  /// \param mean the overlaps at `point` over all events, for each unit of their weight
  /// \param pool some of those events, of which about `count` are picked where the functions are large
  AnchoredOverlaps(const Waves& waves, const Vector& point, const Overlaps& mean,
                   const AcceptedEvents& pool, std::size_t count);

  /// \param parameters of the model
  Overlaps at(std::span<const double> parameters) const;
  /// The same on every other event of the pick. It differs from this one by about this one's error.
  AnchoredOverlaps halved() const;

 private:
  struct Data;
  explicit AnchoredOverlaps(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

}  // namespace recharm
