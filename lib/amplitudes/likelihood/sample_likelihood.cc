#include "lib/amplitudes/likelihood/sample_likelihood.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lib/amplitudes/model/charges.h"
#include "lib/amplitudes/model/separation.h"
#include "lib/base/io/error.h"

namespace recharm {
namespace {

[[noreturn]] void blame_accepted(const Model& model, const Vector& parameters,
                                 const EventStream& accepted) {
  const Program intensity({model.intensity()}, parameters);
  for (std::size_t batch = 0; batch < accepted.batch_count(); ++batch) {
    const Columns values = intensity(EventColumns(accepted.batch(batch)));
    const auto bad = std::ranges::find_if(values[0], [](double x) { return !std::isfinite(x); });
    if (bad == values[0].end()) continue;
    throw InputError(place_of(accepted, batch, bad - values[0].begin()),
                     "the model is not finite for this event");
  }
  throw InputError(
      "the model has no rate at the start of the fit: its couplings are zero, or its amplitudes "
      "cancel");
}

std::shared_ptr<const Waves> smooth_waves(const Model& model, const Binding& binding,
                                          const Vector& point, std::vector<std::size_t>& kinked) {
  const HeldKinks held = with_held_kinks(model, binding.free(), binding.values_at(point));
  for (const std::size_t i : held.parameters) kinked.push_back(binding.unknown_of[i].value_or(0));
  return std::make_shared<const Waves>(held.model, binding);
}

// The pick then fluctuates less than small data do. Large data keep the steps short.
std::size_t pick_size(std::size_t data_size) {
  return std::clamp<std::size_t>(4 * data_size, 1U << 13U, 1U << 15U);
}

AcceptedEvents pool_of(const AcceptedEvents& accepted, std::size_t data_size) {
  return accepted.part(4 * pick_size(data_size));
}

}  // namespace

SampleLikelihood::SampleLikelihood(const Sample& sample, const Binding& binding,
                                   const Vector& start, const NormalisationOptions& options)
    : waves_(smooth_waves(sample.model, binding, start, kinked_)),
      programs_(std::make_shared<const DensityPrograms>(*waves_, binding.start)),
      normalisation_(normalised(sample, options)) {
  // A fit then finds its first pass made.
  if (is_worth_anchoring(start, sample.data->events.size())) mean_rate().summed_anchor(start);
  if (!std::isnormal(mean_rate().at(start).value))
    blame_accepted(sample.model, binding.values_at(start), *accepted());
  take_data(sample, start);
}

SampleLikelihood::Normalisation SampleLikelihood::normalised(
    const Sample& sample, const NormalisationOptions& options) const {
  const auto usual =
      std::clamp<std::uint64_t>(64 * sample.data->events.size(), 1U << 18U, 1U << 23U);
  const auto events = std::make_shared<const AcceptedEvents>(
      sample, IntegrationOptions{options.points.value_or(usual), options.seed});
  return Normalisation{events, {waves_, events}};
}

void SampleLikelihood::take_data(const Sample& sample, const Vector& start) {
  events_ = std::make_shared<const FittedEvents>(sample, *accepted());
  std::optional<FittedEvents> floored = with_floor(*events_, *accepted());
  floored_ = floored ? std::make_shared<const FittedEvents>(std::move(*floored)) : events_;
  pieces_ = std::make_shared<const EventPieces>(floored_, programs_);
  if (sample.is_expectation) return;
  std::vector<double> values = densities(start).values();
  values.resize(events_->size());
  // The density is 1 on average, so anything this small is a zero with rounding errors.
  const auto bad =
      std::ranges::find_if(values, [](double p) { return !(p > 1e-25 && std::isfinite(p)); });
  if (bad == values.end()) return;
  throw InputError(events_->place_of(bad - values.begin()),
                   std::isfinite(*bad) ? "the density is zero for this event: veto it, or add an "
                                         "amplitude or a background that reaches it"
                                       : "the density is not finite for this event");
}

Densities SampleLikelihood::densities(const Vector& point) {
  return {pieces_, *waves_, point, mean_rate().at(point)};
}

bool SampleLikelihood::is_worth_anchoring(const Vector& point, std::size_t data_size) {
  // The time of an anchor's pass goes with their square.
  constexpr std::size_t most_bends = 192;
  return mean_rate().is_costly(point) && waves_->most_bends() <= most_bends &&
         pool_of(*accepted(), data_size).whole_over_part() > 2.5;
}

void SampleLikelihood::anchor_at(const Vector& point) {
  const std::size_t size = events_->data_size;
  if (is_worth_anchoring(point, size))
    mean_rate().anchor_at(point, pool_of(*accepted(), size), pick_size(size));
}

void SampleLikelihood::hold_shapes_at(const Vector& point) {
  if (!waves_->has_free_shapes()) return;
  mean_rate().at(point);  // Copies then share the overlaps.
  programs_ = std::make_shared<const DensityPrograms>(*waves_, waves_->binding().values_at(point),
                                                      /*holds_shapes=*/true);
  pieces_ = std::make_shared<const EventPieces>(floored_, programs_);
}

}  // namespace recharm
