/// \file
/// The normalisation and the fit fractions of a model, as functions of the unknowns of a fit.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/amplitudes/likelihood/recent.h"
#include "lib/amplitudes/likelihood/waves.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/overlap_table.h"

namespace recharm {

/// The error of a number with this gradient, to first order.
double error_of(const Vector& gradient, const Matrix& covariance);

/// The weighted mean of a model's intensity over some events, as a function of the unknowns of a
/// fit. The events are visited once. If shapes are free, that makes an OverlapTable, and they are
/// visited again only for a step that the table cannot serve.
class MeanRate {
 public:
  /// \pre The events have weights.
  MeanRate(std::shared_ptr<const Waves> waves, SharedStream events)
      : waves_(std::move(waves)), events_(std::move(events)) {}
  /// Over all of phase space.
  MeanRate(const Model& model, const Binding& binding, const IntegrationOptions& options);

  /// How often this object and those that it was copied from have gone over the events.
  std::size_t passes() const { return passes_; }
  /// Whether every step near `point` goes over the events: shapes are free, and no table can be had.
  bool is_costly(const Vector& point);

  /// \param amplitudes those that count; none means all
  Sloped at(const Vector& point, const std::vector<std::size_t>& amplitudes = {});
  Sloped share(const Vector& point, const Share& share);
  /// A share with its statistical error. It has none if the fit has a flat direction, or if its own
  /// free couplings have none.
  Fitted fitted(const Share& share, const Minimum& minimum);

 private:
  void tabulate(const Vector& point);
  Overlaps sums_at(const Vector& point);

  std::shared_ptr<const Waves> waves_;
  SharedStream events_;
  std::optional<OverlapTable> table_;
  std::optional<OverlapSum> direct_;
  int tables_ = 0;
  int misses_ = 0;  // Of the table, in a row.
  std::size_t passes_ = 0;
  Recent<Overlaps> overlaps_;
};

}  // namespace recharm
