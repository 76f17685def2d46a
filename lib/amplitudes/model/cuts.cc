#include "lib/amplitudes/model/cuts.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/base/io/error.h"
#include "lib/base/io/transformed.h"

namespace recharm {

std::string to_string(const Cut& cut) {
  return fmt::format("{} from {:g} to {:g}", cut.variable, cut.range.low, cut.range.high);
}

Interval allowed_range(const Model& model, const Cut& cut) {
  const Variable& variable = model.variable(cut.variable);
  const Interval left{std::max(cut.range.low, variable.range.low),
                      std::min(cut.range.high, variable.range.high)};
  if (left.low < left.high) return left;
  if (!(cut.range.low < cut.range.high)) {
    throw InputError(fmt::format(
        "the window of {} has no phase space: its lower end must come first", to_string(cut)));
  }
  throw InputError(fmt::format(
      "the window of {} has no phase space: {} runs from {:.6g} to {:.6g} {}", to_string(cut),
      variable.name, variable.range.low, variable.range.high, variable.unit));
}

EventFilter::EventFilter(const Model& model, std::vector<Cut> cuts, bool keeps_inside)
    : cuts_(std::move(cuts)),
      keeps_inside_(keeps_inside),
      variables_(transformed(
          cuts_, [&](const Cut& cut) { return model.variable(cut.variable).formula; })) {
  if (!keeps_inside) exchanges_ = exchanges_of(model.decay);
}

EventFilter EventFilter::outside(const Model& model, const std::vector<Cut>& vetoes) {
  for (const Cut& veto : vetoes) allowed_range(model, veto);
  return {model, vetoes, false};
}

std::vector<std::size_t> EventFilter::rows_of(const Events& events) const {
  std::vector<std::size_t> rows(events.size());
  std::iota(rows.begin(), rows.end(), 0);
  const auto select_by = [&](const Columns& momenta) {
    const Columns values = variables_(momenta);
    for (std::size_t i = 0; i < cuts_.size(); ++i) {
      std::erase_if(rows, [&](std::size_t row) {
        return cuts_[i].range.contains(values[i][row]) != keeps_inside_;
      });
    }
  };
  select_by(events.momenta);
  for (const DaughterOrder& order : exchanges_) select_by(momenta_in_order(events, order));
  return rows;
}

Events within_cuts(const Model& model, Events events, const std::vector<Cut>& cuts) {
  if (cuts.empty()) return events;
  return rows_of(events, EventFilter::within(model, cuts).rows_of(events));
}

Events outside_vetoes(const Model& model, Events events, const std::vector<Cut>& vetoes) {
  if (vetoes.empty()) return events;
  return rows_of(events, EventFilter::outside(model, vetoes).rows_of(events));
}

}  // namespace recharm
