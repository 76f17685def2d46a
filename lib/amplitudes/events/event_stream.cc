#include "lib/amplitudes/events/event_stream.h"

#include <algorithm>
#include <numeric>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/base/io/transformed.h"
#include "lib/base/numerics/sharing.h"

namespace recharm {

Events NamedEvents::batch(std::size_t index) const {
  const std::size_t first = index * batch_size;
  return part_of(events, first, std::min(batch_size, events.size() - first));
}

Events collected(const EventStream& stream) {
  std::vector<Events> batches(stream.batch_count());
  for_each_in_parallel(batches.size(), [&](std::size_t i) { batches[i] = stream.batch(i); });
  return joined(std::move(batches));
}

std::vector<double> sum_over(const EventStream& stream, std::size_t size,
                             const std::function<void(const Events&, std::span<double>)>& add) {
  constexpr std::size_t task_size = 8;
  return shared_sum(stream.batch_count(), task_size, size,
                    [&](std::size_t i, std::span<double> sums) { add(stream.batch(i), sums); });
}

Events picked_by_weight(const EventStream& stream, std::vector<double> lots) {
  std::vector<double> ends(stream.batch_count() + 1);
  for_each_in_parallel(stream.batch_count(), [&](std::size_t i) {
    const std::vector<double> weights = stream.batch(i).weights;
    ends[i + 1] = std::reduce(weights.begin(), weights.end());
  });
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::ranges::sort(lots);
  for (double& lot : lots) lot *= ends.back();

  std::vector<Events> picked(stream.batch_count());
  for_each_in_parallel(picked.size(), [&](std::size_t i) {
    const std::vector<double> own(std::ranges::upper_bound(lots, ends[i]),
                                  std::ranges::upper_bound(lots, ends[i + 1]));
    if (own.empty()) return;
    Events batch = stream.batch(i);
    std::vector<double> sums = std::exchange(batch.weights, {});
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    picked[i] = rows_of(batch, transformed(own, [&](double lot) -> std::size_t {
                          const double share = (lot - ends[i]) / (ends[i + 1] - ends[i]);
                          return std::ranges::lower_bound(sums, share * sums.back()) - sums.begin();
                        }));
  });
  return joined(std::move(picked));
}

}  // namespace recharm
