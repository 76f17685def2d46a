#include "lib/amplitudes/model/channel_shares.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lib/amplitudes/model/point_sets.h"

namespace recharm {

// With the rate f and the density g = sum a_c g_c, the mean of (f/g)^k is least where its slope is
// the same in every share a_c. Each round moves the shares towards that. A high k looks only at the
// largest weights.
std::vector<double> shares_for_generation(const Model& model, const EventSource& source) {
  constexpr int moment = 6;
  constexpr int rounds = 30;
  constexpr std::size_t trials = 8192;
  const PhaseSpace space = phase_space_of(model);
  const std::size_t channels = space.channel_count();
  std::vector<double> shares = space.shares();
  if (channels == 1) return shares;

  const Momenta event(space.masses());
  std::vector<Real> formulas = space.densities(event);
  for (Real& density : formulas) density *= space.weight(event);
  formulas.push_back(model.intensity() * space.weight(event));
  Columns pilot = source
                      .trials({0, Purpose::channel_shares}, 0, trials,
                              Program(formulas, model.parameters.values()))
                      .values;
  const double largest = std::ranges::max(pilot[channels]);
  for (double& weight : pilot[channels]) weight /= largest;

  Real density = 0;
  ProgramOptions options;
  for (std::size_t c = 0; c < channels; ++c) {
    density += Real::parameter(c) * Real::input(c);
    options.varying.insert(c);
  }
  const Program pull({power(Real::input(channels) / density, moment)}, shares, options);
  for (int round = 0; round < rounds; ++round) {
    std::vector<double> slopes(channels);
    add_products(pull.at(shares)(pilot).view(), pilot.view().columns(0, channels), slopes);
    for (std::size_t c = 0; c < channels; ++c) shares[c] *= std::pow(slopes[c], 1.0 / moment);
    const double sum = std::reduce(shares.begin(), shares.end());
    if (!std::isnormal(sum)) return space.shares();
    for (double& share : shares) share /= sum;
  }
  // No channel is given up: the pilot may have missed what only that one reaches.
  for (double& share : shares) share = std::lerp(share, 1 / static_cast<double>(channels), 0.1);
  return shares;
}

}  // namespace recharm
