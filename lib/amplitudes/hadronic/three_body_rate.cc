#include "lib/amplitudes/hadronic/three_body_rate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

// Where an isobar comes into reach, the rate rises within that isobar's width.
std::size_t knots_for(const std::vector<Channel>& channels, double range) {
  double knots = 96;
  for (const Channel& channel : channels) {
    for (const Isobar& isobar : channel) {
      if (isobar.width > 0) knots = std::max(knots, std::ceil(4 * range / isobar.width));
    }
  }
  return static_cast<std::size_t>(std::min(knots, 4096.0));
}

}  // namespace

std::shared_ptr<const Table> three_body_rate(const ThreeBodyDecay& decay,
                                             const Parameters& parameters, double highest) {
  // The first two inputs are a point of the square, and the third is the mass.
  const PhaseSpace space(Real::input(2), decay.masses, decay.channels);
  Real mean = 0;
  for (std::size_t channel = 0; channel < space.channel_count(); ++channel) {
    const Momenta event = space.momenta(channel, Orientation::fixed);
    mean += space.weight(event) * decay.squared_amplitude(event);
  }

  const double threshold = std::accumulate(decay.masses.begin(), decay.masses.end(), 0.0);
  auto table =
      std::make_shared<const Table>(mean / static_cast<double>(space.channel_count()),
                                    Table::Grid{gauss_legendre_square(48, 16),
                                                {threshold, highest},
                                                knots_for(decay.channels, highest - threshold)});
  if (std::isnan((*table->at(parameters.values()))(highest)))
    throw NumericalError("the rate of a three-body decay is not finite");
  return table;
}

}  // namespace recharm
