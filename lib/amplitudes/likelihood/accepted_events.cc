#include "lib/amplitudes/likelihood/accepted_events.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/model/charges.h"
#include "lib/amplitudes/model/values.h"
#include "lib/base/numerics/sharing.h"

namespace recharm {

AcceptedEvents::AcceptedEvents(const Sample& sample, const IntegrationOptions& options)
    : AcceptedEvents(
          sample, sample.accepted ? sample.accepted : integration_points(sample.model, options)) {}

AcceptedEvents::AcceptedEvents(const Sample& sample, SharedStream source)
    : EventStream(source->file), source_(std::move(source)), shapes_(sample.shapes) {
  // A refit takes those of another likelihood, which may still be integration points.
  if (const auto earlier = std::dynamic_pointer_cast<const AcceptedEvents>(source_))
    source_ = earlier->source_;
  points_ = std::dynamic_pointer_cast<const PointSets>(source_);
  if (!sample.vetoes.empty()) vetoes_ = EventFilter::outside(sample.model, sample.vetoes);
  if (batch_count() > 0) expect_daughters_of(sample.model.decay, source_->batch(0));
  if (shapes_.efficiency && !points_) {
    throw InputError({shapes_.efficiency->file},
                     fmt::format("the events of {} give the efficiency already; give {} or {}",
                                 file, option("mc"), option("efficiency")));
  }
  if (shapes_.background && !points_) {
    shapes_.background =
        std::make_shared<const DalitzHistogram>(shapes_.background->relative_to(*source_));
  }

  Events first;
  for (std::size_t i = 0; std::ranges::none_of(first.weights, std::identity()); ++i) {
    if (i == batch_count())
      throw InputError({file}, "no event is left: each is vetoed or has the weight 0");
    first = batch(i);
  }
  require_charges(sample.model, first, file);
  if (first.backgrounds.empty()) return;
  const std::vector<double> sums = sum_over(*this, 2, [](const Events& events, auto own) {
    for (std::size_t i = 0; i < events.size(); ++i) {
      own[0] += events.weights[i] * events.backgrounds[i];
      own[1] += events.weights[i];
    }
  });
  mean_background_ = sums[0] / sums[1];
}

void AcceptedEvents::set_backgrounds(Events& events) const {
  if (shapes_.background) events.backgrounds = shapes_.backgrounds_at(events);
}

Events AcceptedEvents::shaped_batch(std::size_t index) const {
  Events events = source_->batch(index);
  if (events.weights.empty()) events.weights.assign(events.size(), 1);
  if (shapes_.efficiency) {
    std::ranges::transform(events.weights, shapes_.efficiency->at(events), events.weights.begin(),
                           std::multiplies());
  }
  set_backgrounds(events);
  return events;
}

Events AcceptedEvents::batch(std::size_t index) const {
  index *= stride_;
  Events events = shaped_batch(index);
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

Events AcceptedEvents::batch_with_vetoed(std::size_t index) const {
  Events events = shaped_batch(index * stride_);
  if (!vetoes_) return events;
  std::vector<double> weights(events.size());
  for (const std::size_t row : vetoes_->rows_of(events)) weights[row] = events.weights[row];
  events.weights = std::move(weights);
  return events;
}

AcceptedEvents AcceptedEvents::part(std::size_t events) const {
  AcceptedEvents made = *this;
  if (!points_) {
    made.stride_ *= std::max<std::size_t>(1, batch_count() / (events / batch_size + 1));
    made.whole_over_part_ *=
        static_cast<double>(batch_count()) / static_cast<double>(made.batch_count());
  } else if (events < points_->point_count()) {
    made.source_ = made.points_ = points_->resized(events);
    made.whole_over_part_ *= static_cast<double>(points_->point_count()) /
                             static_cast<double>(made.points_->point_count());
  }
  return made;
}

std::vector<std::vector<double>> AcceptedEvents::sums_by_set(
    std::size_t size, const std::function<void(std::size_t, std::span<double>)>& add) const {
  std::vector sets(points_ ? points_->set_count() : 1, std::vector<double>(size));
  const std::size_t per_task = points_ ? batch_count() / sets.size() : 8;
  std::size_t done = 0;
  const auto sum_of = [&](std::size_t first, std::size_t end) {
    std::vector<double> sums(size);
    for (std::size_t i = first; i < end; ++i) add(i, sums);
    return sums;
  };
  for_each_shared(batch_count(), per_task, sum_of, [&](const std::vector<double>& sums) {
    std::vector<double>& set = sets[points_ ? done++ : 0];
    std::ranges::transform(set, sums, set.begin(), std::plus());
  });
  return sets;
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
