#include "lib/amplitudes/studies/picker.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/base/numerics/parallel.h"
#include "lib/base/numerics/random.h"

namespace recharm {
namespace {

// Each batch is drawn from itself, so that one costs one read.
class Replica final : public EventStream {
 public:
  Replica(SharedStream source, std::uint64_t seed)
      : EventStream(source->file), source_(std::move(source)), seed_(seed) {}

  std::size_t batch_count() const override { return source_->batch_count(); }

  Events batch(std::size_t index) const override {
    const Events events = source_->batch(index);
    std::vector<double> lots(events.size());
    RandomStream(seed_, Purpose::toy_events).draw(index, lots);
    std::vector<std::size_t> rows(lots.size());
    std::ranges::transform(lots, rows.begin(), [&](double lot) {
      return static_cast<std::size_t>(lot * static_cast<double>(rows.size()));
    });
    return rows_of(events, rows);
  }

 private:
  SharedStream source_;
  std::uint64_t seed_;
};

}  // namespace

Picker::Picker(SharedStream events, const Chances& chances)
    : events_(std::move(events)), sums_(events_->batch_count()), ends_{0} {
  for_each_in_parallel(sums_.size(), [&](std::size_t i) {
    sums_[i] = chances(events_->batch(i));
    std::partial_sum(sums_[i].begin(), sums_[i].end(), sums_[i].begin());
  });
  for (const std::vector<double>& sums : sums_)
    ends_.push_back(ends_.back() + (sums.empty() ? 0 : sums.back()));
}

std::size_t Picker::size() const {
  std::size_t count = 0;
  for (const std::vector<double>& sums : sums_) count += sums.size();
  return count;
}

Events Picker::operator()(std::vector<double> lots) const {
  std::ranges::sort(lots);
  std::vector<Events> parts;
  for (auto lot = lots.begin(); lot != lots.end();) {
    const std::size_t batch = std::ranges::lower_bound(ends_, *lot * total()) - ends_.begin() - 1;
    const std::vector<double>& sums = sums_[batch];
    std::vector<std::size_t> rows;
    for (; lot != lots.end() && *lot * total() <= ends_[batch + 1]; ++lot) {
      const double within = std::min(*lot * total() - ends_[batch], sums.back());
      rows.push_back(std::ranges::lower_bound(sums, within) - sums.begin());
    }
    parts.emplace_back(rows_of(events_->batch(batch), rows)).weights.clear();
  }
  return parts.empty() ? Events() : joined(std::move(parts));
}

SharedStream replica_of(SharedStream events, std::uint64_t seed) {
  return std::make_shared<const Replica>(std::move(events), seed);
}

}  // namespace recharm
