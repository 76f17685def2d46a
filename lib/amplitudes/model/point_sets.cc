#include "lib/amplitudes/model/point_sets.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "lib/base/numerics/interruption.h"
#include "lib/base/numerics/random.h"
#include "lib/base/numerics/sharing.h"

namespace recharm {

PhaseSpace phase_space_of(const Model& model) {
  std::vector<Channel> channels;
  for (const Amplitude& one : model.amplitudes) {
    channels.insert(channels.end(), one.channels.begin(), one.channels.end());
    if (one.channels.empty()) channels.emplace_back();
  }
  return PhaseSpace(model.decay, std::move(channels));
}

PointSets::PointSets(const PhaseSpace& space, const IntegrationOptions& options, bool has_charges)
    : PointSets(space, options, has_charges, space.maps(Orientation::fixed),
                Program({space.weight(Momenta(space.masses()))})) {}

// Sobol's points are even only in powers of two, and their table is kept within 50 MB.
PointSets::PointSets(PhaseSpace space, const IntegrationOptions& options, bool has_charges,
                     std::vector<Program> maps, Program weight)
    : EventStream("the integration points"),
      space_(std::move(space)),
      seed_(options.seed),
      has_charges_(has_charges),
      per_channel_(std::clamp<std::uint64_t>(
          std::bit_floor(options.points / (16 * space_.channel_count())), 1, 1U << 20U)),
      count_(std::max<std::uint64_t>(16, (options.points + set_size() - 1) / set_size())),
      sobol_(space_.dimensions(Orientation::fixed), per_channel_),
      maps_(std::move(maps)),
      weight_(std::move(weight)) {}

std::shared_ptr<const PointSets> PointSets::resized(std::uint64_t points) const {
  return std::make_shared<const PointSets>(
      PointSets(space_, {points, seed_}, has_charges_, maps_, weight_));
}

void PointSets::fill(std::size_t first, Columns& momenta) const {
  const std::size_t shifted = first / per_channel_;  // Counts the channels of all sets.
  Columns cube = Columns::unfilled(space_.dimensions(Orientation::fixed), momenta.size());
  std::vector<double> shift(cube.width());
  RandomStream(seed_, Purpose::integration).draw(shifted, shift);
  sobol_.fill(first % per_channel_, shift, cube);
  maps_[shifted % maps_.size()].run(cube, 0, momenta);
}

Events PointSets::batch(std::size_t index) const {
  Events points;
  points.momenta = Columns::unfilled(4 * space_.masses().size(), rows_per_batch());
  fill((has_charges_ ? index / 2 : index) * rows_per_batch(), points.momenta);
  if (has_charges_) points.charges.assign(points.size(), index % 2 == 0 ? 1 : -1);
  const Columns weights = weight_(points.momenta);
  points.weights.assign(weights[0].begin(), weights[0].end());
  return points;
}

std::vector<std::vector<double>> PointSets::sums(
    const std::vector<Real>& formulas, const Parameters& parameters, std::size_t size,
    const std::function<void(const Columns&, std::span<double>)>& add) const {
  const Program program(formulas, parameters.values());
  const auto sums_of = [&](std::size_t set, std::size_t /*end*/) {
    std::vector<double> sums(size);
    Columns momenta =
        Columns::unfilled(4 * space_.masses().size(), std::min(block_size, per_channel_));
    Columns values = Columns::unfilled(formulas.size(), momenta.size());
    for (std::size_t first = 0; first < set_size(); first += values.size()) {
      Stoppable::check();
      fill(set * set_size() + first, momenta);
      program.run(momenta, 0, values);
      add(values, sums);
    }
    return sums;
  };
  std::vector<std::vector<double>> sets;
  for_each_shared(count_, 1, sums_of,
                  [&](std::vector<double> sums) { sets.push_back(std::move(sums)); });
  return sets;
}

std::shared_ptr<const PointSets> integration_points(const Model& model,
                                                    const IntegrationOptions& options) {
  return std::make_shared<const PointSets>(phase_space_of(model), options,
                                           model.depends_on_charge());
}

}  // namespace recharm
