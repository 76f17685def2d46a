#include "lib/amplitudes/events/event_check.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <fmt/core.h>

namespace recharm {
namespace {

// Six significant digits are each wrong by up to 5e-6, and E^2 - p^2 by four times that.
constexpr double rounding = 2e-5;
// These allow for other tables of masses, and still tell a pi+ from a pi0 (1.3e-3 GeV^2).
constexpr double daughter_mass_tolerance = 1e-3;
constexpr double least_squared_mass_tolerance = 3e-4;
constexpr double parent_mass_tolerance = 2e-3;

FourVector<double> on_shell(const FourVector<double>& p, double mass) {
  return {std::sqrt(mass * mass + p.x * p.x + p.y * p.y + p.z * p.z), p.x, p.y, p.z};
}

double shell_tolerance(const FourVector<double>& p, double mass) {
  return std::max(least_squared_mass_tolerance, 2 * mass * daughter_mass_tolerance) +
         rounding * p.e * p.e;
}

}  // namespace

double distance_from_shell(const FourVector<double>& p, double mass) {
  return std::abs(mass_squared(p) - mass * mass) / shell_tolerance(p, mass);
}

std::optional<std::string> find_fault(const Daughters& momenta, const Decay& decay) {
  FourVector<double> sum;
  for (std::size_t i = 0; i < momenta.size(); ++i) {
    const FourVector<double>& p = momenta[i];
    const Body& daughter = decay.daughters[i];
    if (p.e < 0 || (p.e == 0 && daughter.mass > 0)) {
      return fmt::format("particle {} ({}) has the energy {:.6g} GeV, which must be positive",
                         i + 1, daughter.name, p.e);
    }
    if (!(distance_from_shell(p, daughter.mass) <= 1)) {
      return fmt::format("particle {} ({}) has E^2 - p^2 = {:.6g} GeV^2, expected {:.6g} +- {:.2g}",
                         i + 1, daughter.name, mass_squared(p), daughter.mass * daughter.mass,
                         shell_tolerance(p, daughter.mass));
    }
    sum = sum + on_shell(p, daughter.mass);
  }
  const double mass = std::sqrt(std::max(0.0, mass_squared(sum)));
  const double tolerance = parent_mass_tolerance + rounding * sum.e;
  if (mass > 0 && std::isfinite(mass) && std::abs(mass - decay.parent.mass) <= tolerance) {
    return std::nullopt;
  }
  return fmt::format(
      "the daughters have the invariant mass {:.6g} GeV, expected {:.6g} +- {:.2g} ({})", mass,
      decay.parent.mass, tolerance, decay.parent.name);
}

FourVector<double> put_on_shell(Daughters& momenta, const Decay& decay) {
  FourVector<double> sum;
  for (std::size_t i = 0; i < momenta.size(); ++i) {
    momenta[i] = on_shell(momenta[i], decay.daughters[i].mass);
    sum = sum + momenta[i];
  }
  return sum;
}

}  // namespace recharm
