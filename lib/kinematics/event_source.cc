#include "lib/kinematics/event_source.h"

#include <span>

namespace recharm {

EventSource::EventSource(const PhaseSpace& space, RandomStream stream)
    : particles_(space.masses().size()),
      dimensions_(space.dimensions(Orientation::random)),
      stream_(stream) {
  channels_.reserve(space.channel_count());
  for (std::size_t channel = 0; channel < space.channel_count(); ++channel) {
    channels_.emplace_back(space.momenta(channel, Orientation::random).components());
  }
}

Trials EventSource::draw(std::uint64_t first, std::size_t count) const {
  Trials trials{Events(particles_, count), std::vector<double>(count)};
  const std::size_t per_event = dimensions_ + 2;
  std::vector<double> numbers(count * per_event);
  std::vector<std::vector<std::size_t>> rows_of(channels_.size());
  for (std::size_t row = 0; row < count; ++row) {
    const std::span own(&numbers[row * per_event], per_event);
    stream_.draw(first + row, own);
    trials.lots[row] = own[dimensions_];
    rows_of[static_cast<std::size_t>(own.back() * static_cast<double>(channels_.size()))].push_back(
        row);
  }

  // The events of one channel are computed together, and then put back into their rows.
  for (std::size_t channel = 0; channel < channels_.size(); ++channel) {
    const std::vector<std::size_t>& rows = rows_of[channel];
    Columns cube(dimensions_, rows.size());
    for (std::size_t d = 0; d < dimensions_; ++d) {
      for (std::size_t i = 0; i < rows.size(); ++i) cube[d][i] = numbers[rows[i] * per_event + d];
    }
    Columns momenta(4 * particles_, rows.size());
    channels_[channel].run(cube, 0, momenta);
    for (std::size_t column = 0; column < momenta.width(); ++column) {
      const std::span<double> target = trials.events.momenta[column];
      for (std::size_t i = 0; i < rows.size(); ++i) target[rows[i]] = momenta[column][i];
    }
  }
  return trials;
}

}  // namespace recharm
