#include "lib/amplitudes/events/event_spool.h"

#include <algorithm>
#include <span>

#include "lib/amplitudes/events/event_rows.h"

namespace recharm {
namespace {

// Visits all that `events` carry.
template <typename SomeEvents, typename Visit>
void for_each_column(SomeEvents& events, const Visit& visit) {
  for (std::size_t i = 0; i < events.momenta.width(); ++i) visit(events.momenta[i]);
  for_each_extra([&](auto Events::* member) {
    if (!(events.*member).empty()) visit(std::span(events.*member));
  });
}

}  // namespace

void EventSpool::append(const Events& part) {
  if (part.size() == 0) return;
  if (size_ == 0) {
    first_ = part_of(part, 0, 1);
    for_each_column(first_, [&](auto /*column*/) { ++width_; });
  }
  Columns rows(1, width_ * part.size());
  double* first = rows[0].data();
  for_each_column(part, [&](auto column) {
    for (std::size_t row = 0; row < column.size(); ++row) first[row * width_] = column[row];
    ++first;
  });
  scratch_.append(std::as_bytes(rows[0]));
  size_ += part.size();
}

Events EventSpool::batch(std::size_t index) const {
  Events events(first_.particles(), std::min(batch_size, size_ - index * batch_size));
  for_each_extra([&](auto Events::* member) {
    if (!(first_.*member).empty()) (events.*member).resize(events.size());
  });
  Columns rows(1, width_ * events.size());
  scratch_.read(index * batch_size * width_ * sizeof(double), std::as_writable_bytes(rows[0]));
  const double* first = rows[0].data();
  for_each_column(events, [&]<typename Number>(std::span<Number> column) {
    for (std::size_t row = 0; row < column.size(); ++row)
      column[row] = static_cast<Number>(first[row * width_]);
    ++first;
  });
  return events;
}

}  // namespace recharm
