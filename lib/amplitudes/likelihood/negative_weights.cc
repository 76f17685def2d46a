#include "lib/amplitudes/likelihood/negative_weights.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/base/numerics/random.h"

namespace recharm {

std::optional<FittedEvents> with_floor(const FittedEvents& fitted, const AcceptedEvents& accepted) {
  double subtracted = 0;
  for (const double weight : fitted.events.weights) subtracted -= std::min(weight, 0.0);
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
  made.events = joined(fitted.events, flat);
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

}  // namespace recharm
