#include "lib/amplitudes/dynamics/resonance.h"

#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/amplitudes/dynamics/breit_wigner.h"
#include "lib/base/io/error.h"

namespace recharm {
namespace {

double density(double s, double mass, double width) {
  const double distance = s - mass * mass;
  return std::numbers::inv_pi * std::sqrt(s) * width /
         (distance * distance + mass * mass * width * width);
}

}  // namespace

double TwoBodyResonance::running_width(double m) const {
  if (mass <= threshold()) {
    throw NumericalError(
        fmt::format("a running width needs its pole, {:g} GeV, above its threshold, {:g} GeV", mass,
                    threshold()));
  }
  const TwoBodyDecay decay{m * m, square(daughter_mass1), square(daughter_mass2), orbital};
  return recharm::running_width(decay, mass, width, radius).value();
}

double TwoBodyResonance::spectral_density(double s) const {
  return density(s, mass, running_width(std::sqrt(s)));
}

double TwoBodyResonance::constant_width_density(double s) const { return density(s, mass, width); }

}  // namespace recharm
