#include "lib/model/point_sets.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "lib/numerics/cubature.h"
#include "lib/numerics/parallel.h"
#include "lib/numerics/random.h"

namespace recharm {

// Sobol's points are even only in powers of two, and their table is kept within 50 MB.
PointSets::PointSets(PhaseSpace space, const IntegrationOptions& options)
    : space_(std::move(space)),
      seed_(options.seed),
      per_channel_(std::clamp<std::uint64_t>(
          std::bit_floor(options.points / (16 * space_.channel_count())), 1, 1U << 20U)),
      count_(std::max<std::uint64_t>(16, (options.points + size() - 1) / size())) {}

void PointSets::run(const std::vector<Real>& formulas, const Parameters& parameters,
                    const std::function<void(std::size_t, const Columns&)>& take) const {
  const std::size_t channels = space_.channel_count();
  const std::size_t dimensions = space_.dimensions(Orientation::fixed);
  const Program program(formulas, parameters.values());
  std::vector<Program> maps;
  maps.reserve(channels);
  for (std::size_t channel = 0; channel < channels; ++channel) {
    maps.emplace_back(space_.momenta(channel, Orientation::fixed).components());
  }
  const SobolPoints sobol(dimensions, per_channel_);

  for_each_in_parallel(count_, [&](std::size_t set) {
    const std::size_t rows = std::min(block_size, per_channel_);
    Columns cube(dimensions, rows);
    Columns momenta(4 * space_.masses().size(), rows);
    Columns values(formulas.size(), rows);
    std::vector<double> shift(dimensions);
    for (std::size_t channel = 0; channel < channels; ++channel) {
      RandomStream(seed_, Purpose::integration).draw(set * channels + channel, shift);
      for (std::size_t first = 0; first < per_channel_; first += rows) {
        sobol.fill(first, shift, cube);
        maps[channel].run(cube, 0, momenta);
        program.run(momenta, 0, values);
        take(set, values);
      }
    }
  });
}

}  // namespace recharm
