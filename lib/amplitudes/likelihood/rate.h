/// \file
/// The normalisation and the fit fractions of a model, as functions of the unknowns of a fit.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "lib/amplitudes/likelihood/anchored_overlaps.h"
#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/amplitudes/likelihood/waves.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/overlap_table.h"

namespace recharm {

/// What was computed for the last few keys: enough for a point and its two neighbours in a central
/// difference. A copy shares what is there already, and may then go to another thread.
template <typename Value>
class Recent {
 public:
  template <typename Make>
  std::shared_ptr<const Value> at(const Vector& key, const Make& make) {
    auto found = std::ranges::find(kept_, key, &Kept::first);
    if (found == kept_.end()) {
      if (kept_.size() == 4) kept_.pop_back();
      found = kept_.emplace(kept_.end(), key, std::make_shared<const Value>(make()));
    }
    std::rotate(kept_.begin(), found, found + 1);
    return kept_.front().second;
  }

 private:
  using Kept = std::pair<Vector, std::shared_ptr<const Value>>;
  std::vector<Kept> kept_;
};

/// The error of a number with this gradient, to first order.
double error_of(const Vector& gradient, const Matrix& covariance);

/// The weighted mean of a model's intensity over some events, as a function of the unknowns of a
/// fit. The events are visited once. If shapes are free, that makes an OverlapTable, and they are
/// visited again only for a step that the table cannot serve.
class MeanRate {
 public:
  /// For how many values of the free shapes it is meant. For one, a direct sum is the quickest.
  enum class Shapes : std::uint8_t { one, many };

  /// \pre The events have weights.
  MeanRate(std::shared_ptr<const Waves> waves, SharedStream events, Shapes shapes = Shapes::many)
      : waves_(std::move(waves)), events_(std::move(events)), shapes_(shapes) {}
  /// Over all of phase space.
  MeanRate(const Model& model, const Binding& binding, const IntegrationOptions& options,
           Shapes shapes = Shapes::many);

  /// How often this object and those that it was copied from have gone over the events.
  std::size_t passes() const { return passes_; }
  /// Whether every step near `point` goes over the events: shapes are free, and no table can be had.
  bool is_costly(const Vector& point);
  /// Sums the events at `point` in the way that anchor_at() needs, unless that is done.
  const Anchor& summed_anchor(const Vector& point);
  /// From now on, steps are served by AnchoredOverlaps at `point`.
  void anchor_at(const Vector& point, const AcceptedEvents& pool, std::size_t count);
  /// As AnchoredOverlaps::halved().
  void halve_anchor();
  void drop_anchor() { set_anchor(std::nullopt); }
  bool is_anchored() const { return anchor_.has_value(); }

  /// \param amplitudes those that count; none means all
  /// \param charge the one that counts; 0 means both
  Sloped at(const Vector& point, const std::vector<std::size_t>& amplitudes = {}, int charge = 0);
  Sloped share(const Vector& point, const Share& share);
  /// A share with its statistical error. It has none if the fit has a flat direction, or if its own
  /// free couplings have none.
  Fitted fitted(const Share& share, const Minimum& minimum);

 private:
  void tabulate(const Vector& point);
  bool is_summed_at(const Vector& point) const;
  void set_anchor(std::optional<AnchoredOverlaps> anchor);
  Overlaps sums_at(const Vector& point);
  std::shared_ptr<const Overlaps> means_at(const Vector& point);
  Sloped asymmetry(const Vector& point, const std::vector<std::size_t>& amplitudes);

  std::shared_ptr<const Waves> waves_;
  SharedStream events_;
  Shapes shapes_;
  std::optional<OverlapTable> table_;
  std::optional<OverlapSum> direct_;
  std::shared_ptr<const Anchor> summed_;
  std::optional<AnchoredOverlaps> anchor_;
  int tables_ = 0;
  int misses_ = 0;  // Of the table, in a row.
  std::size_t passes_ = 0;
  Recent<Overlaps> overlaps_;
};

}  // namespace recharm
