#include "lib/likelihood/rate.h"

namespace recharm {

std::vector<Share> shares_of(const Model& model) {
  std::vector<Share> all;
  all.reserve(model.amplitudes.size() + model.groups.size());
  for (std::size_t k = 0; k < model.amplitudes.size(); ++k)
    all.push_back({model.amplitudes[k].name, {k}});
  for (const Group& group : model.groups) all.push_back({group.name, group.members});
  return all;
}

MeanRate::MeanRate(const Model& model, const Binding& binding, const IntegrationOptions& options)
    : MeanRate(std::make_shared<const Waves>(model, binding),
               shared(integration_points(model, options))) {}

Sloped MeanRate::at(const Vector& point, const std::vector<std::size_t>& amplitudes) {
  const auto overlaps = overlaps_.at(waves_->shapes_at(point), [&] {
    const Overlaps sums = mean_overlaps(waves_->functions_at(point), events_->events);
    Overlaps mean(sums.size);
    mean.add(sums, 1 / sums.volume);
    return mean;
  });
  return waves_->at(point, amplitudes).rate(*overlaps);
}

Sloped MeanRate::share(const Vector& point, const Share& share) {
  const Sloped part = at(point, share.part);
  const Sloped whole = at(point, share.whole);
  Sloped ratio{part.value / whole.value};
  ratio.gradient = fitting::add(part.gradient, -ratio.value, whole.gradient);
  for (double& slope : ratio.gradient) slope /= whole.value;
  return ratio;
}

}  // namespace recharm
