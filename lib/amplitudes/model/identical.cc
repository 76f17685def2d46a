#include "lib/amplitudes/model/identical.h"

#include <algorithm>
#include <numeric>

namespace recharm {

std::vector<DaughterOrder> exchanges_of(const Decay& decay) {
  DaughterOrder order(decay.daughters.size());
  std::iota(order.begin(), order.end(), 0);
  const auto name_of = [&](std::size_t i) { return decay.daughters[i].name; };
  std::vector<DaughterOrder> all;
  while (std::ranges::next_permutation(order).found) {
    if (std::ranges::equal(order, decay.daughters, {}, name_of, &Body::name)) all.push_back(order);
  }
  return all;
}

Columns momenta_in_order(const Events& events, const DaughterOrder& order) {
  Columns momenta(events.momenta.width(), events.size());
  for (std::size_t column = 0; column < momenta.width(); ++column)
    std::ranges::copy(events.momenta[4 * order[column / 4] + column % 4], momenta[column].begin());
  return momenta;
}

Events with_identical_sorted(const Decay& decay, Events events) {
  for (std::size_t i = 0; i < decay.daughters.size(); ++i) {
    for (std::size_t j = i + 1; j < decay.daughters.size(); ++j) {
      if (decay.daughters[i].name != decay.daughters[j].name) continue;
      for (std::size_t row = 0; row < events.size(); ++row) {
        const FourVector<double> first = events.momentum(row, i);
        const FourVector<double> second = events.momentum(row, j);
        if (first.e >= second.e) continue;
        events.set_momentum(row, i, second);
        events.set_momentum(row, j, first);
      }
    }
  }
  return events;
}

}  // namespace recharm
