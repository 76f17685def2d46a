#include "lib/amplitudes/likelihood/fitted_events.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/model/charges.h"
#include "lib/amplitudes/model/cuts.h"
#include "lib/amplitudes/model/values.h"
#include "lib/base/numerics/random.h"

namespace recharm {
namespace {

double sum_of(const std::vector<double>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

// Nets the weights of identical events that have both signs. One of them keeps the sum, and the
// others get 0.
void cancel_opposite_weights(Events& events, bool charges_differ) {
  const auto key = [&](std::size_t row) {
    std::vector<double> momenta(events.momenta.width());
    for (std::size_t column = 0; column < momenta.size(); ++column)
      momenta[column] = events.momenta[column][row];
    if (charges_differ) momenta.push_back(events.charges[row]);
    return momenta;
  };
  std::map<std::vector<double>, std::size_t> negative;
  for (std::size_t row = 0; row < events.size(); ++row) {
    if (events.weights[row] < 0) negative.emplace(key(row), row);
  }
  for (std::size_t row = 0; row < events.size() && !negative.empty(); ++row) {
    const auto twin = events.weights[row] > 0 ? negative.find(key(row)) : negative.end();
    if (twin == negative.end()) continue;
    events.weights[row] += std::exchange(events.weights[twin->second], 0);
  }
}

// Outside the vetoes, each with a weight that is not zero.
Events counted_events(const Sample& sample, const NamedEvents& given) {
  expect_daughters_of(sample.model.decay, given.events);
  require_charges(sample.model, given.events, given.file);
  Events events = outside_vetoes(sample.model, given.events, sample.vetoes);
  if (events.weights.empty()) events.weights.assign(events.size(), 1);
  cancel_opposite_weights(events, sample.model.depends_on_charge());
  if (std::ranges::count(events.weights, 0.0) > 0) {
    std::vector<std::size_t> rows(events.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::erase_if(rows, [&](std::size_t row) { return events.weights[row] == 0; });
    events = rows_of(events, rows);
  }
  if (events.size() == 0) {
    throw InputError({given.file}, "no event is left: each is vetoed or has the weight 0");
  }
  if (const SharedHistogram& efficiency = sample.shapes.efficiency) {
    const std::vector<double> values = efficiency->at(events);
    if (const auto zero = std::ranges::find(values, 0.0); zero != values.end()) {
      throw InputError(
          place_of(events, zero - values.begin(), given.file),
          fmt::format("{} has no efficiency at this event; fill its bin, or remove the "
                      "event with {}",
                      efficiency->file, option("cut")));
    }
  }
  return events;
}

// The momentum of the first daughter tells an event.
std::vector<std::array<double, 3>> sorted_marks(const Events& events) {
  std::vector<std::array<double, 3>> marks(events.size());
  for (std::size_t i = 0; i < marks.size(); ++i)
    marks[i] = {events.momenta[1][i], events.momenta[2][i], events.momenta[3][i]};
  std::ranges::sort(marks);
  return marks;
}

}  // namespace

FittedEvents::FittedEvents(const Sample& sample, const AcceptedEvents& accepted)
    : data_file_(sample.data->file) {
  Events all = counted_events(sample, *sample.data);
  data_size = all.size();
  require_purity(sample.purity, sample.purity_error);
  if (sample.background) {
    subtract(sample, all);
  } else {
    mix(sample, accepted, all);
  }
  take(std::move(all));
  if (!sample.background && size() == sample.data->events.size())
    events = {sample.data, &sample.data->events};
  if (!(total_weight() > 0)) {
    throw InputError({data_file_}, fmt::format("the weights add up to {:g}, which leaves no signal",
                                               total_weight()));
  }
  if (sample.is_expectation) return;
  is_weighted = std::ranges::adjacent_find(weights, std::not_equal_to()) != weights.end();
  scale = total_weight() / std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
}

void FittedEvents::take(Events given) {
  weights = std::exchange(given.weights, {});
  events = std::make_shared<const Events>(std::move(given));
}

void FittedEvents::subtract(const Sample& sample, Events& all) {
  background_file_ = sample.background->file;
  is_tied = sample.purity < 1;
  if (!is_tied && sample.background->events.weights.empty()) {
    throw InputError({background_file_},
                     "it is not known how much background these events stand for: give the purity, "
                     "or a column 'weight'");
  }
  Events subtracted = counted_events(sample, *sample.background);
  const double own_weight = sum_of(subtracted.weights);
  if (!(own_weight > 0)) {
    throw InputError(
        {background_file_},
        "the weights of a background must add up to more than 0; the fit reverses their signs");
  }
  const double factor = is_tied ? (1 - sample.purity) * sum_of(all.weights) / own_weight : 1;
  for (double& weight : subtracted.weights) weight *= -factor;
  all = joined(all, subtracted);
  background.assign(all.size(), 0);
}

void FittedEvents::mix(const Sample& sample, const AcceptedEvents& accepted, Events& all) {
  purity = sample.purity;
  if (purity < 1) accepted.set_backgrounds(all);
  const bool has_density = !all.backgrounds.empty();
  if (purity == 1) {
    if (has_density)
      warnings.push_back(data_file_ +
                         ": the column 'background' is not used, since the purity is 1");
    background.assign(all.size(), 0);
    return;
  }
  if (has_density != accepted.mean_background().has_value()) {
    throw InputError({has_density && sample.accepted ? accepted.file : data_file_},
                     "the column 'background' is needed in both the data and the accepted Monte "
                     "Carlo events, over which it is normalised");
  }
  if (!has_density) {
    warnings.push_back(data_file_ +
                       " has no column 'background', so the background is taken as flat in the "
                       "accepted phase space");
  }
  background = accepted.background_densities(all);
  if (!std::isfinite(sum_of(background)))
    throw InputError({accepted.file}, "the column 'background' is 0 for every event");
  for (double& density : background) density *= 1 - purity;
}

double FittedEvents::total_weight() const { return sum_of(weights); }

Location FittedEvents::place_of(std::size_t event) const {
  return recharm::place_of(*events, event, event < data_size ? data_file_ : background_file_);
}

std::optional<FittedEvents> with_floor(const FittedEvents& fitted, const AcceptedEvents& accepted) {
  double subtracted = 0;
  for (const double weight : fitted.weights) subtracted -= std::min(weight, 0.0);
  if (subtracted == 0) return std::nullopt;

  // So many that their own fluctuation is a tenth of that of the data.
  const double needed = 100 * subtracted * subtracted * fitted.scale / fitted.total_weight();
  const double count = sum_over(accepted, 1, [](const Events& batch, std::span<double> sums) {
                         sums[0] += static_cast<double>(batch.size());
                       }).front();
  Events flat;
  if (needed < count) {
    std::vector<double> lots(std::max<std::size_t>(1000, std::llround(needed)));
    RandomStream(1, Purpose::integration).draw(~std::uint64_t{0}, lots);
    flat = picked_by_weight(accepted, std::move(lots));
    flat.weights.assign(flat.size(), 1);
  } else {
    flat = collected(accepted);
  }
  const double factor = subtracted / std::reduce(flat.weights.begin(), flat.weights.end());
  for (double& weight : flat.weights) weight *= factor;

  FittedEvents made = fitted;
  Events own = *fitted.events;
  own.weights = fitted.weights;
  made.take(joined(own, flat));
  const std::vector<double> densities = accepted.background_densities(flat);
  for (const double density : densities) made.background.push_back((1 - fitted.purity) * density);
  const double floor = subtracted / made.total_weight();
  made.purity *= 1 - floor;
  for (double& density : made.background) density = (1 - floor) * density + floor;
  made.floor_size = flat.size();
  made.floor = floor;
  made.has_whole_floor = needed >= count;
  return made;
}

void expect_other_events(const NamedEvents& data, const NamedEvents& earlier) {
  std::vector<std::array<double, 3>> common;
  std::ranges::set_intersection(sorted_marks(data.events), sorted_marks(earlier.events),
                                std::back_inserter(common));
  if (100 * common.size() <= std::min(data.events.size(), earlier.events.size())) return;
  throw InputError(
      {data.file},
      fmt::format("{} of its {} events are in the data of an earlier model too, {}, and "
                  "would count twice",
                  common.size(), data.events.size(), earlier.file));
}

std::size_t repeated_in(const Events& events) {
  std::vector<std::array<double, 3>> marks = sorted_marks(events);
  return std::ranges::unique(marks).size();
}

}  // namespace recharm
