#include "lib/amplitudes/events/flat_events.h"

#include <algorithm>
#include <cmath>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

// With no peak, the first inputs give the masses of the nested groups of daughters.
std::size_t mass_count(const PhaseSpace& space) { return space.masses().size() - 2; }

// The weight has one smooth maximum, on which ever finer grids close in.
double largest_value(const Program& weight, std::size_t dimensions) {
  constexpr std::size_t side = 8;
  Columns grid(dimensions, static_cast<std::size_t>(std::pow(side, dimensions)));
  std::vector<double> centre(dimensions, 0.5);
  double largest = 0;
  for (int level = 0; level < 16; ++level) {
    for (std::size_t row = 0; row < grid.size(); ++row) {
      for (std::size_t d = 0, digits = row; d < dimensions; ++d, digits /= side) {
        const double offset = (static_cast<double>(digits % side) + 0.5) / side - 0.5;
        grid[d][row] = std::clamp(centre[d] + std::ldexp(offset, -level), 1e-9, 1 - 1e-9);
      }
    }
    const Columns values = weight(grid);
    const auto best = std::ranges::max_element(values[0]);
    for (std::size_t d = 0; d < dimensions; ++d) centre[d] = grid[d][best - values[0].begin()];
    largest = std::max(largest, *best);
  }
  return largest;
}

}  // namespace

FlatEvents::FlatEvents(const Decay& decay, std::size_t count, std::uint64_t seed)
    : EventStream("the flat events"),
      space_(decay),
      count_(count),
      stream_(seed, Purpose::flat_events),
      weight_({space_.weight(space_.momenta(0, Orientation::fixed))}),
      momenta_(space_.momenta(0, Orientation::random).components()),
      envelope_(1.001 * largest_value(weight_, mass_count(space_))) {}

std::pair<Events, std::uint64_t> FlatEvents::with_trials(std::size_t index) const {
  const std::size_t size = std::min(batch_size, count_ - index * batch_size);
  const std::size_t masses = mass_count(space_);
  std::uint64_t draw = std::uint64_t{index} << 32U;
  Columns cube(space_.dimensions(Orientation::random), size);
  for (std::size_t d = masses; d < cube.width(); ++d) stream_.draw(draw++, cube[d]);

  Columns tried(masses + 1, block_size / 2);
  Columns weights(1, tried.size());
  std::uint64_t trials = 0;
  for (std::size_t filled = 0; filled < size;) {
    for (std::size_t d = 0; d <= masses; ++d) stream_.draw(draw++, tried[d]);
    weight_.run(tried, 0, weights);
    // Each trial is written down, and the next overwrites it if it is rejected. A branch would be
    // guessed wrongly half the time.
    for (std::size_t row = 0; row < tried.size() && filled < size; ++row, ++trials) {
      if (!(weights[0][row] <= envelope_))
        throw NumericalError("a weight of phase space is above its maximum");
      for (std::size_t d = 0; d < masses; ++d) cube[d][filled] = tried[d][row];
      filled += static_cast<std::size_t>(weights[0][row] > tried[masses][row] * envelope_);
    }
  }
  Events events(space_.masses().size(), size);
  momenta_.run(cube, 0, events.momenta);
  return {std::move(events), trials};
}

}  // namespace recharm
