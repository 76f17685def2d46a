#include "lib/amplitudes/semileptonic/window_cuts.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lib/base/io/text.h"
#include "lib/base/particles/particle.h"

namespace recharm {

Cut implied_cut(const Model& model, const Window& window, const std::string& variable) {
  Cut cut{variable, model.variable(variable).range};
  if (!is_digit(variable.back()) || !variable.starts_with('m')) return cut;

  Subset chosen = 0;
  Subset hadrons = 0;
  Subset leptons = 0;
  const std::vector<double> masses = model.decay.masses();
  for (std::size_t i = 0; i < masses.size(); ++i) {
    if (variable.find(std::to_string(i + 1)) != std::string::npos) chosen |= 1U << i;
    const Particle* known = find_particle(model.decay.daughters[i].name);
    (known != nullptr && known->twice_spin % 2 == 1 ? leptons : hadrons) |= 1U << i;
  }
  const auto at_rest = [&](Subset subset) {
    double sum = 0;
    for (std::size_t i = 0; i < masses.size(); ++i) sum += (subset >> i & 1U) * masses[i];
    return sum;
  };

  const auto [mass, q2] = physical_window(model, window);
  cut.range = {0, model.decay.parent.mass};
  double largest = cut.range.high;
  for (const auto& [system, range] :
       {std::pair(hadrons, mass), {leptons, {std::sqrt(q2.low), std::sqrt(q2.high)}}}) {
    const auto least = [&](Subset part) { return part == system ? range.low : at_rest(part); };
    cut.range.low += least(system & chosen);
    cut.range.high -= least(system & ~chosen);
    if ((chosen & ~system) == 0) largest = range.high - at_rest(system & ~chosen);
  }
  cut.range.high = std::min(cut.range.high, largest);
  return cut;
}

}  // namespace recharm
