#include "lib/amplitudes/events/event_rows.h"

#include <algorithm>
#include <utility>

#include "lib/base/numerics/parallel.h"

namespace recharm {

Events rows_of(const Events& events, const std::vector<std::size_t>& rows) {
  Events kept;
  kept.momenta = Columns::unfilled(events.momenta.width(), rows.size());
  const auto select = [&](const auto& from, auto&& to) {
    std::ranges::transform(rows, to.begin(), [&](std::size_t row) { return from[row]; });
  };
  for (std::size_t column = 0; column < kept.momenta.width(); ++column) {
    select(events.momenta[column], kept.momenta[column]);
  }
  for_each_extra([&](auto Events::* member) {
    if ((events.*member).empty()) return;
    (kept.*member).resize(rows.size());
    select(events.*member, kept.*member);
  });
  return kept;
}

Events part_of(const Events& events, std::size_t first, std::size_t count) {
  Events part;
  part.momenta = Columns::unfilled(events.momenta.width(), count);
  for (std::size_t column = 0; column < part.momenta.width(); ++column)
    std::ranges::copy(events.momenta[column].subspan(first, count), part.momenta[column].begin());
  for_each_extra([&](auto Events::* member) {
    const auto* const from = (events.*member).data();
    if (!(events.*member).empty()) (part.*member).assign(from + first, from + first + count);
  });
  return part;
}

void copy_into(Events& events, std::size_t first, const Events& part) {
  for (std::size_t column = 0; column < part.momenta.width(); ++column)
    std::ranges::copy(part.momenta[column], events.momenta[column].data() + first);
  for_each_extra([&](auto Events::* member) {
    if (!(events.*member).empty()) std::ranges::copy(part.*member, (events.*member).data() + first);
  });
}

Events joined(std::vector<Events> parts) {
  std::erase_if(parts, [](const Events& part) { return part.size() == 0; });
  if (parts.empty()) return {};
  std::vector<std::size_t> firsts{0};
  for (const Events& part : parts) firsts.push_back(firsts.back() + part.size());
  Events all(parts.front().particles(), firsts.back());
  for_each_extra([&](auto Events::* member) {
    if (std::ranges::none_of(parts, [&](const Events& part) { return (part.*member).empty(); }))
      (all.*member).resize(all.size());
  });
  for_each_in_parallel(
      parts.size(), [&](std::size_t i) { copy_into(all, firsts[i], std::exchange(parts[i], {})); });
  return all;
}

}  // namespace recharm
