/// \file
/// The overlaps of a model as sums over events.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/events/event_stream.h"
#include "lib/amplitudes/model/integrals.h"

namespace recharm {

/// The real and imaginary parts of the amplitudes times the root of a weight, and the sums of their
/// products. The last formula and the last sum are those of the weight.
class OverlapAccumulator {
 public:
  OverlapAccumulator(const Model& model, const Real& weight);

  const std::vector<Real>& formulas() const { return parts_; }
  std::size_t sum_count() const { return 4 * size_ * size_ + 1; }

  /// \param values those of formulas() at some events
  void add(const Columns& values, std::span<double> sums) const;
  Overlaps overlaps_of(std::span<const double> sums) const;

 private:
  std::size_t size_;
  std::vector<Real> parts_;
};

/// The overlaps as a sum over events, each with its weight if it has one. For events that a
/// detector accepted, it normalises a likelihood. `volume` is the sum of the weights. What is not
/// finite is returned as it is.
/// \throws InputError for a negative weight, or for events with another number of daughters
Overlaps sum_overlaps(const Model& model, const EventStream& events);

/// The preparation of sum_overlaps(), for many values of some parameters. Copies are cheap.
class OverlapSum {
 public:
  explicit OverlapSum(const Model& model, const std::set<std::size_t>& varying = {});

  Overlaps operator()(const EventStream& events, std::span<const double> parameters) const;

 private:
  Decay decay_;
  OverlapAccumulator accumulator_;
  Program program_;
};

}  // namespace recharm
