/// \file
/// The overlaps near one point, where no table can serve.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "lib/amplitudes/likelihood/accepted_events.h"
#include "lib/amplitudes/likelihood/waves.h"

namespace recharm {

/// What one pass over many events gives at one point.
struct Anchor {
  Anchor(const Waves& waves, const Vector& point, const EventStream& events);

  /// That part of `mean` which is of Waves::functions().
  Overlaps of_plain_functions() const;

  Vector shapes;    ///< Waves::shapes_at() the point.
  Model functions;  ///< Waves::functions_at() the point, and then Waves::bends().
  std::size_t plain_count;
  Overlaps mean;  ///< Their overlaps, for each unit of the events' weight.
};

/// Stands in for the mean overlaps of Waves::functions() over many events, while the shapes stay near
/// those of an Anchor.
///
/// A function that has moved is nearly a sum of the functions at the anchor, which include two orders of
/// derivatives, and the overlaps of those are known from all events. Only the rest comes from a small
/// pick of events, and it is of third order in the step. So a likelihood, its gradient and its Hessian
/// are exact at the anchor. Copies are cheap.
class AnchoredOverlaps {
 public:
  /// \param pool some of the events, of which about `count` are picked where the functions are large
  AnchoredOverlaps(const Waves& waves, const Anchor& anchor, const AcceptedEvents& pool,
                   std::size_t count);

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
