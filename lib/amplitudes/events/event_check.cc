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
// These hold any window round a pi0, an eta or a parent, and still tell a kaon from a pion.
constexpr double measured_share = 0.2;
constexpr double measured_squared_mass_tolerance = 0.05;

}  // namespace

MassOffset daughter_offset(const FourVector<double>& p, double mass, Leeway leeway) {
  const double own =
      leeway == Leeway::measured
          ? measured_squared_mass_tolerance + measured_share * mass * mass
          : std::max(least_squared_mass_tolerance, 2 * mass * daughter_mass_tolerance);
  if (!has_energy(p)) return {0, own};
  const double blur = rounding * p.e * p.e;
  return {mass_squared(p) - mass * mass, own + blur, blur > own};
}

MassOffset parent_offset(const FourVector<double>& sum, double mass, Leeway leeway) {
  const double own = leeway == Leeway::measured ? measured_share * mass : parent_mass_tolerance;
  const double blur = rounding * sum.e;
  return {std::sqrt(std::max(0.0, mass_squared(sum))) - mass, own + blur, blur > own};
}

std::optional<std::string> find_fault(const Daughters& momenta, const Decay& decay, Leeway leeway) {
  double threshold = 0;
  for (std::size_t i = 0; i < momenta.size(); ++i) {
    const FourVector<double>& p = momenta[i];
    const Body& daughter = decay.daughters[i];
    if (p.e < 0 || (p.e == 0 && daughter.mass > 0)) {
      return fmt::format("particle {} ({}) has the energy {:.6g} GeV, which must be positive",
                         i + 1, daughter.name, p.e);
    }
    if (const MassOffset off = daughter_offset(p, daughter.mass, leeway); !(off.distance() <= 1)) {
      return fmt::format("particle {} ({}) has E^2 - p^2 = {:.6g} GeV^2, expected {:.6g} +- {:.2g}",
                         i + 1, daughter.name, mass_squared(p), daughter.mass * daughter.mass,
                         off.tolerance);
    }
    threshold += daughter.mass;
  }
  const MassOffset off = parent_offset(sum_on_shell(momenta, decay), decay.parent.mass, leeway);
  const double mass = decay.parent.mass + off.value;
  // At threshold there is no momentum that could be scaled.
  if (mass > threshold * (1 + 1e-9) && std::isfinite(mass) && off.distance() <= 1)
    return std::nullopt;
  return fmt::format(
      "the daughters have the invariant mass {:.6g} GeV, expected {:.6g} +- {:.2g} ({})", mass,
      decay.parent.mass, off.tolerance, decay.parent.name);
}

FourVector<double> on_shell(const FourVector<double>& p, double mass) {
  return {std::sqrt(mass * mass + p.x * p.x + p.y * p.y + p.z * p.z), p.x, p.y, p.z};
}

FourVector<double> sum_on_shell(const Daughters& momenta, const Decay& decay) {
  FourVector<double> sum;
  for (std::size_t i = 0; i < momenta.size(); ++i)
    sum = sum + on_shell(momenta[i], decay.daughters[i].mass);
  return sum;
}

}  // namespace recharm
