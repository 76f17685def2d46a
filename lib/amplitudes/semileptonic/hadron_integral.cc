#include "lib/amplitudes/semileptonic/hadron_integral.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "lib/amplitudes/kinematics/phase_space.h"

namespace recharm {
namespace {

// In the mass of an isobar and in its angle. Two hadrons have neither.
SquareRule dalitz_rule(std::size_t hadrons, Fineness fineness) {
  if (hadrons == 2) return gauss_legendre_square(1, 1);
  return fineness == Fineness::fine ? gauss_legendre_square(32, 24) : gauss_legendre_square(26, 19);
}

std::vector<Real> products_of(const ReducedRate& reduced) {
  std::vector<Real> formulas;
  for (const auto& row : reduced.products)
    std::ranges::copy(parts_of(row), back_inserter(formulas));
  return formulas;
}

}  // namespace

double weighted_sum(std::span<const double> values, std::span<const double> weights) {
  return std::inner_product(weights.begin(), weights.end(), values.begin(), 0.0);
}

HadronIntegral::HadronIntegral(const SemileptonicModel& model, Fineness fineness)
    : size_(model.reduced->products.size()),
      particles_(model.reduced->hadron_masses.size()),
      rule_(dalitz_rule(particles_, fineness)),
      products_(products_of(*model.reduced), model.model.parameters.values()) {
  // The first two inputs are a point of the square, and the third is the mass.
  const auto add_map = [&](const Momenta& momenta, const Real& weight) {
    std::vector<Real> formulas = momenta.components();
    formulas.push_back(weight);
    maps_.emplace_back(formulas);
  };
  if (particles_ == 2) {
    const TwoHadrons pair(Real::input(2), model.reduced->hadron_masses);
    add_map(pair.momenta, pair.phase_space);
    return;
  }
  const PhaseSpace space(Real::input(2), model.reduced->hadron_masses, model.reduced->channels);
  for (std::size_t channel = 0; channel < space.channel_count(); ++channel) {
    const Momenta momenta = space.momenta(channel, Orientation::fixed);
    add_map(momenta, space.weight(momenta) / static_cast<double>(space.channel_count()));
  }
}

HadronIntegral HadronIntegral::with(Fineness fineness) const {
  HadronIntegral other = *this;
  other.rule_ = dalitz_rule(particles_, fineness);
  return other;
}

Overlaps HadronIntegral::at(double mass) const {
  const std::size_t rows = rule_.weights.size();
  const Columns points = rule_.points_with(mass);
  Columns momenta = Columns::unfilled(4 * particles_ + 1, block_size);
  Columns values = Columns::unfilled(size_ * (size_ + 1), block_size);
  std::vector<double> parts(values.width());
  for (const Program& map : maps_) {
    for (std::size_t first = 0; first < rows; first += block_size) {
      const std::size_t count = std::min(block_size, rows - first);
      map.run(points, first, count, momenta, 0);
      products_.run(momenta, 0, count, values, 0);
      const std::span<double> weights = momenta[4 * particles_].first(count);
      std::ranges::transform(weights, std::span(rule_.weights).subspan(first), weights.begin(),
                             std::multiplies());
      add_products({weights.data(), 0, 1, count}, values.view().part(0, count), parts);
    }
  }
  Overlaps sums(size_);
  for (std::size_t j = 0, column = 0; j < size_; ++j) {
    for (std::size_t k = 0; k <= j; ++k, column += 2)
      sums.lower[j * size_ + k] = {parts[column], parts[column + 1]};
  }
  return sums;
}

}  // namespace recharm
