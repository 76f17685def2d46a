#include "lib/kinematics/event_rows.h"

#include <algorithm>
#include <numeric>

namespace recharm {
namespace {

template <typename Action>
void for_each_extra(const Action& action) {
  action(&Events::weights);
  action(&Events::charges);
  action(&Events::backgrounds);
  action(&Events::lines);
}

}  // namespace

Events rows_of(const Events& events, const std::vector<std::size_t>& rows) {
  Events kept(events.particles(), rows.size());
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

Events picked_by_weight(const Events& events, const std::vector<double>& lots) {
  std::vector<double> cumulative(events.weights.size());
  std::partial_sum(events.weights.begin(), events.weights.end(), cumulative.begin());
  std::vector<std::size_t> rows(lots.size());
  std::ranges::transform(lots, rows.begin(), [&](double lot) {
    return std::ranges::lower_bound(cumulative, lot * cumulative.back()) - cumulative.begin();
  });
  Events picked = rows_of(events, rows);
  picked.weights.clear();
  return picked;
}

Events joined(const Events& first, const Events& second) {
  if (first.size() == 0) return second;
  if (second.size() == 0) return first;
  Events both(first.particles(), first.size() + second.size());
  const auto chain = [](const auto& a, const auto& b, auto&& to) {
    std::ranges::copy(b, std::ranges::copy(a, to.begin()).out);
  };
  for (std::size_t column = 0; column < both.momenta.width(); ++column) {
    chain(first.momenta[column], second.momenta[column], both.momenta[column]);
  }
  for_each_extra([&](auto Events::* member) {
    if ((first.*member).empty() || (second.*member).empty()) return;
    (both.*member).resize(both.size());
    chain(first.*member, second.*member, both.*member);
  });
  return both;
}

}  // namespace recharm
