#include "lib/amplitudes/model/dalitz_histogram.h"

namespace recharm {

std::vector<double> DalitzHistogram::at(const Events& events) const {
  std::vector<double> all(events.size());
  std::vector<std::size_t> found;
  for (std::size_t row = 0; row < all.size(); ++row) {
    bins->find(events, row, found);
    std::size_t filled = 0;
    for (const std::size_t bin : found) {
      all[row] += values[bin];
      filled += values[bin] > 0 ? 1 : 0;
    }
    if (filled > 0) all[row] /= static_cast<double>(is_counted ? bins->order_count() : filled);
  }
  return all;
}

DalitzHistogram DalitzHistogram::relative_to(const EventStream& accepted) const {
  const auto fill = [&](const Events& batch, std::span<double> sums) {
    std::vector<std::size_t> found;
    for (std::size_t row = 0; row < batch.size(); ++row) {
      bins->find(batch, row, found);
      for (const std::size_t bin : found)
        sums[bin] += batch.weights.empty() ? 1 : batch.weights[row];
    }
  };
  const std::vector<double> filled = sum_over(accepted, bins->size(), fill);
  DalitzHistogram made = *this;
  for (std::size_t bin = 0; bin < filled.size(); ++bin)
    made.values[bin] *= filled[bin] > 0 ? bins->area(bin) / filled[bin] : 0;
  return made;
}

std::vector<double> DalitzShapes::backgrounds_at(const Events& events) const {
  std::vector<double> densities = background->at(events);
  if (!efficiency) return densities;
  const std::vector<double> efficiencies = efficiency->at(events);
  for (std::size_t row = 0; row < densities.size(); ++row)
    densities[row] = efficiencies[row] > 0 ? densities[row] / efficiencies[row] : 0;
  return densities;
}

}  // namespace recharm
