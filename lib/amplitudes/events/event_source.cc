#include "lib/amplitudes/events/event_source.h"

#include <algorithm>
#include <numeric>

namespace recharm {

EventSource::EventSource(const PhaseSpace& space) : space_(space) {
  set_shares(space.shares());
  for (const Orientation orientation : {Orientation::fixed, Orientation::random})
    momenta_.at(static_cast<std::size_t>(orientation)) = space.maps(orientation);
}

void EventSource::set_shares(const std::vector<double>& shares) {
  ends_ = shares;
  std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
  ends_.back() = 1;
  for (std::size_t bin = 0; bin < bins; ++bin) {
    first_channels_.at(bin) =
        std::ranges::lower_bound(ends_, static_cast<double>(bin) / bins) - ends_.begin();
  }
}

Events EventSource::events(const RandomStream& stream,
                           std::span<const std::uint64_t> numbers) const {
  Events made;
  made.momenta = draw(stream, numbers, Orientation::random, nullptr).values;
  return made;
}

Trials EventSource::trials(const RandomStream& stream, std::uint64_t first, std::size_t count,
                           const Program& invariants) const {
  std::vector<std::uint64_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return draw(stream, numbers, Orientation::fixed, &invariants);
}

Trials EventSource::draw(const RandomStream& stream, std::span<const std::uint64_t> numbers,
                         Orientation orientation, const Program* invariants) const {
  const std::size_t dimensions = space_.dimensions(orientation);
  const std::size_t components = 4 * space_.masses().size();
  Trials trials{
      Columns::unfilled(invariants != nullptr ? invariants->width() : components, numbers.size()),
      std::vector<double>(numbers.size())};

  // The events of one channel wait until they fill a block, and then go back into their rows.
  struct Waiting {
    Columns cube;
    std::vector<std::size_t> rows;
  };
  std::vector<Waiting> channels(ends_.size(), {Columns(dimensions, block_size)});
  Columns momenta = Columns::unfilled(components, block_size);
  Columns values = Columns::unfilled(trials.values.width(), block_size);
  const auto compute = [&](std::size_t channel) {
    auto& [cube, rows] = channels[channel];
    momenta_.at(static_cast<std::size_t>(orientation))[channel].run(cube, 0, rows.size(), momenta,
                                                                    0);
    if (invariants != nullptr) invariants->run(momenta, 0, rows.size(), values, 0);
    const Columns& results = invariants != nullptr ? values : momenta;
    for (std::size_t column = 0; column < results.width(); ++column) {
      for (std::size_t i = 0; i < rows.size(); ++i)
        trials.values[column][rows[i]] = results[column][i];
    }
    rows.clear();
  };

  // Random numbers come in fours.
  std::vector<double> own((2 + dimensions + 3) / 4 * 4);
  for (std::size_t row = 0; row < numbers.size(); ++row) {
    stream.draw(numbers[row], own);
    std::size_t channel = first_channels_.at(static_cast<std::size_t>(own[0] * bins));
    while (ends_[channel] < own[0]) ++channel;
    trials.lots[row] = own[1];
    auto& [cube, rows] = channels[channel];
    for (std::size_t d = 0; d < dimensions; ++d) cube[d][rows.size()] = own[2 + d];
    rows.push_back(row);
    if (rows.size() == block_size) compute(channel);
  }
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    if (!channels[channel].rows.empty()) compute(channel);
  }
  return trials;
}

}  // namespace recharm
