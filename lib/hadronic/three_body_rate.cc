#include "lib/hadronic/three_body_rate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lib/formula/program.h"
#include "lib/numerics/cubature.h"
#include "lib/numerics/parallel.h"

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

Spline three_body_rate(const ThreeBodyDecay& decay, const Parameters& parameters, double highest) {
  const SquareRule rule = gauss_legendre_square(48, 16);

  // The first two inputs are a point of the square, and the third is the mass.
  const PhaseSpace space(Real::input(2), decay.masses, decay.channels);
  Real mean = 0;
  for (std::size_t channel = 0; channel < space.channel_count(); ++channel) {
    const Momenta event = space.momenta(channel, Orientation::fixed);
    mean += space.weight(event) * decay.squared_amplitude(event);
  }
  const Program integrand({mean / static_cast<double>(space.channel_count())}, parameters.values());

  const double threshold = std::accumulate(decay.masses.begin(), decay.masses.end(), 0.0);
  const std::size_t knots = knots_for(decay.channels, highest - threshold);
  const auto steps = static_cast<double>(knots - 1);
  std::vector<double> rates(knots);
  for_each_in_parallel(knots - 1, [&](std::size_t step) {
    const std::size_t knot = step + 1;
    const Columns points =
        rule.points_with(threshold + (highest - threshold) * static_cast<double>(knot) / steps);
    Columns values(1, points.size());
    integrand.run(points, 0, values);
    rates[knot] =
        std::inner_product(rule.weights.begin(), rule.weights.end(), values[0].begin(), 0.0);
  });
  return {threshold, highest, rates};
}

}  // namespace recharm
