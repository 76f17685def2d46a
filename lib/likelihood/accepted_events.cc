#include "lib/likelihood/accepted_events.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/kinematics/event_rows.h"
#include "lib/kinematics/stream_passes.h"
#include "lib/model/values.h"

namespace recharm {

AcceptedEvents::AcceptedEvents(const Sample& sample, const IntegrationOptions& options)
    : AcceptedEvents(sample,
                     sample.accepted ? nullptr : integration_points(sample.model, options)) {}

AcceptedEvents::AcceptedEvents(const Sample& sample, const std::shared_ptr<const PointSets>& points)
    : EventStream(points ? points->file : sample.accepted->file),
      source_(points ? points : sample.accepted),
      points_of_whole_space_(points && sample.vetoes.empty() ? points->point_count() : 0) {
  if (!sample.vetoes.empty()) vetoes_ = EventFilter::outside(sample.model, sample.vetoes);
  if (batch_count() > 0) expect_daughters_of(sample.model.decay, source_->batch(0));

  Events first;
  for (std::size_t i = 0; std::ranges::none_of(first.weights, std::identity()); ++i) {
    if (i == batch_count())
      throw InputError({file}, "no event is left: each is vetoed or has the weight 0");
    first = batch(i);
  }
  if (first.backgrounds.empty()) return;
  const std::vector<double> sums = sum_over(*this, 2, [](const Events& events, auto own) {
    for (std::size_t i = 0; i < events.size(); ++i) {
      own[0] += events.weights[i] * events.backgrounds[i];
      own[1] += events.weights[i];
    }
  });
  mean_background_ = sums[0] / sums[1];
}

Events AcceptedEvents::batch(std::size_t index) const {
  Events events = source_->batch(index);
  if (events.weights.empty()) events.weights.assign(events.size(), 1);
  std::vector<std::size_t> rows;
  if (vetoes_) {
    rows = vetoes_->rows_of(events);
    events = rows_of(events, rows);
  }
  const auto negative =
      std::ranges::find_if(events.weights, [](double weight) { return weight < 0; });
  if (negative == events.weights.end()) return events;
  const std::size_t row = negative - events.weights.begin();
  throw InputError(place_of(*source_, index, vetoes_ ? rows[row] : row),
                   "an accepted Monte Carlo event cannot have a negative weight");
}

std::vector<double> AcceptedEvents::background_densities(const Events& events) const {
  std::vector<double> densities = events.backgrounds;
  if (densities.empty() || !mean_background_) {
    densities.assign(events.size(), 1);
    return densities;
  }
  for (double& density : densities) density /= *mean_background_;
  return densities;
}

Location place_of(const Events& events, std::size_t event, const std::string& file) {
  if (events.lines.empty()) return {fmt::format("{}, event {}", file, event + 1)};
  return {file, events.lines[event]};
}

Location place_of(const EventStream& events, std::size_t batch, std::size_t row) {
  const Events own = events.batch(batch);
  if (own.lines.empty()) {
    for (std::size_t earlier = 0; earlier < batch; ++earlier) row += events.batch(earlier).size();
  }
  return place_of(own, row, events.file);
}

}  // namespace recharm
