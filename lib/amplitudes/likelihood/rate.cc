#include "lib/amplitudes/likelihood/rate.h"

#include <cmath>

#include "lib/amplitudes/model/point_sets.h"
#include "lib/base/minimise/algebra.h"

namespace recharm {

MeanRate::MeanRate(const Model& model, const Binding& binding, const IntegrationOptions& options,
                   Shapes shapes)
    : MeanRate(std::make_shared<const Waves>(model, binding), integration_points(model, options),
               shapes) {}

void MeanRate::tabulate(const Vector& point) {
  if (!waves_->has_free_shapes() || shapes_ == Shapes::one) return;
  ++tables_;
  misses_ = 0;
  if (auto made = OverlapTable::of(waves_->functions_at(point), waves_->shape_parameters(),
                                   *events_, waves_->wave_count())) {
    table_ = std::move(made);
    ++passes_;
  }
}

bool MeanRate::is_costly(const Vector& point) {
  if (tables_ == 0) tabulate(point);
  return waves_->has_free_shapes() && !table_;
}

Overlaps MeanRate::sums_at(const Vector& point) {
  const std::vector<double> parameters = waves_->binding().values_at(point);
  if (is_summed_at(point)) return summed_->of_plain_functions();
  if (anchor_) return anchor_->at(parameters);
  // A line search overshoots once or twice. More misses mean that the fit has moved on, and gets a
  // new table. A line shape with a kink that moves would outrun them all.
  if (tables_ == 0 || (misses_ >= 3 && tables_ < 6)) tabulate(point);
  if (std::optional<Overlaps> sums = table_ ? table_->at(parameters) : std::nullopt) {
    misses_ = 0;
    return std::move(*sums);
  }
  ++misses_;
  ++passes_;
  if (!direct_) direct_.emplace(waves_->functions_at(point), waves_->shape_parameters());
  return (*direct_)(*events_, parameters);
}

std::shared_ptr<const Overlaps> MeanRate::means_at(const Vector& point) {
  return overlaps_.at(waves_->shapes_at(point), [&] {
    const Overlaps sums = sums_at(point);
    Overlaps mean(sums.size);
    mean.add(sums, 1 / sums.volume);
    return mean;
  });
}

bool MeanRate::is_summed_at(const Vector& point) const {
  return summed_ && summed_->shapes == waves_->shapes_at(point);
}

const Anchor& MeanRate::summed_anchor(const Vector& point) {
  if (!is_summed_at(point)) {
    ++passes_;
    summed_ = std::make_shared<const Anchor>(*waves_, point, *events_);
  }
  return *summed_;
}

void MeanRate::anchor_at(const Vector& point, const AcceptedEvents& pool, std::size_t count) {
  set_anchor(AnchoredOverlaps(*waves_, summed_anchor(point), pool, count));
}

void MeanRate::halve_anchor() {
  if (anchor_) set_anchor(anchor_->halved());
}

void MeanRate::set_anchor(std::optional<AnchoredOverlaps> anchor) {
  if (anchor_ || anchor) overlaps_ = {};
  anchor_ = std::move(anchor);
}

Sloped MeanRate::at(const Vector& point, const std::vector<std::size_t>& amplitudes, int charge) {
  return waves_->at(point, amplitudes, charge).rate(*means_at(point));
}

Sloped MeanRate::asymmetry(const Vector& point, const std::vector<std::size_t>& amplitudes) {
  const Sloped decay = at(point, amplitudes, 1);
  const Sloped conjugate = at(point, amplitudes, -1);
  const double sum = decay.value + conjugate.value;
  if (sum == 0) return {0, Vector(point.size())};
  // Where the deltas allow no asymmetry, rounding errors would pass for one.
  const auto cleaned = [](double number) { return std::abs(number) < 1e-13 ? 0 : number; };
  const double value = cleaned((decay.value - conjugate.value) / sum);
  Sloped made{value, Vector(point.size())};
  for (std::size_t i = 0; i < point.size(); ++i) {
    made.gradient[i] =
        cleaned(((1 - value) * decay.gradient[i] - (1 + value) * conjugate.gradient[i]) / sum);
  }
  return made;
}

Sloped MeanRate::share(const Vector& point, const Share& share) {
  if (share.is_asymmetry) return asymmetry(point, share.part);
  const Sloped part = at(point, share.part);
  const Sloped whole = at(point, share.whole);
  const double ratio = part.value / whole.value;
  return {ratio,
          to_vector((as_eigen(part.gradient) - ratio * as_eigen(whole.gradient)) / whole.value)};
}

double error_of(const Vector& gradient, const Matrix& covariance) {
  return std::sqrt(std::max(0.0, sandwiched(covariance, gradient)));
}

Fitted MeanRate::fitted(const Share& share, const Minimum& minimum) {
  const Sloped number = this->share(minimum.point, share);
  Fitted fitted{share.name, number.value};
  if (minimum.failure() != nullptr) return fitted;
  bool is_free = false;
  bool has_error = false;
  for (std::size_t i = 0; i < minimum.point.size(); ++i) {
    if (!waves_->is_coupling_of(i, share.part)) continue;
    is_free = true;
    has_error = has_error || minimum.error(i).has_value();
  }
  if (has_error || !is_free) fitted.error = error_of(number.gradient, minimum.covariance);
  return fitted;
}

}  // namespace recharm
