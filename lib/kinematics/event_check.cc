#include "lib/kinematics/event_check.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "lib/io/text.h"

namespace recharm {
namespace {

using Vector = FourVector<double>;

// Six significant digits are each wrong by up to 5e-6, and E^2 - p^2 by four times that.
constexpr double rounding = 2e-5;
// These allow for other tables of masses, and still tell a pi+ from a pi0 (1.3e-3 GeV^2).
constexpr double daughter_mass_tolerance = 1e-3;
constexpr double least_squared_mass_tolerance = 3e-4;
constexpr double parent_mass_tolerance = 2e-3;

Vector on_shell(const Vector& p, double mass) {
  return {std::sqrt(mass * mass + p.x * p.x + p.y * p.y + p.z * p.z), p.x, p.y, p.z};
}

double shell_tolerance(const Vector& p, double mass) {
  return std::max(least_squared_mass_tolerance, 2 * mass * daughter_mass_tolerance) +
         rounding * p.e * p.e;
}

// In units of the tolerance. NaN after an overflow.
double distance_from_shell(const Vector& p, double mass) {
  return std::abs(mass_squared(p) - mass * mass) / shell_tolerance(p, mass);
}

// Element i is the daughter that the file seems to hold in place i.
using Order = std::vector<std::size_t>;

std::vector<std::size_t> misplaced(const Order& order) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (order[i] != i) places.push_back(i);
  }
  return places;
}

std::optional<Order> likely_order(const Daughters& momenta, const Decay& decay) {
  std::optional<Order> best;
  double least_cost = 0;
  Order order(momenta.size());
  std::iota(order.begin(), order.end(), 0);
  Daughters sorted(momenta.size());
  while (std::ranges::next_permutation(order).found) {
    for (std::size_t i = 0; i < order.size(); ++i) sorted[order[i]] = momenta[i];
    if (find_fault(sorted, decay)) continue;
    double misfit = 1e-9;  // Above the noise of the arithmetic.
    for (std::size_t i = 0; i < sorted.size(); ++i) {
      misfit += distance_from_shell(sorted[i], decay.daughters[i].mass);
    }
    // At high energies several orders pass. One that moves more must fit far better.
    const double cost = std::log10(misfit) + static_cast<double>(misplaced(order).size());
    if (best && cost >= least_cost) continue;
    best = order;
    least_cost = cost;
  }
  return best;
}

std::string describe(const Order& order, const Decay& decay) {
  std::vector<std::string> found;
  std::vector<std::string> expected;
  for (std::size_t i = 0; i < order.size(); ++i) {
    found.push_back(decay.daughters[order[i]].name);
    expected.push_back(decay.daughters[i].name);
  }
  const std::vector<std::size_t> places = misplaced(order);
  const std::string slip =
      places.size() == 2
          ? fmt::format("particles {} and {} ({} and {}) seem to be exchanged", places[0] + 1,
                        places[1] + 1, expected[places[0]], expected[places[1]])
          : "the daughters seem to be in the order " + join(found, " ");
  return fmt::format("{}; the order expected is {}", slip, join(expected, " "));
}

std::optional<std::string> misplacement(const Daughters& momenta, const Decay& decay) {
  if (const std::optional<Order> order = likely_order(momenta, decay)) {
    return describe(*order, decay);
  }
  Daughters energy_last = momenta;
  for (Vector& p : energy_last) p = {p.z, p.e, p.x, p.y};
  if (find_fault(energy_last, decay)) return std::nullopt;
  return "the components seem to be in the order px,py,pz,E; name the columns in that order";
}

}  // namespace

std::optional<std::string> find_fault(const Daughters& momenta, const Decay& decay) {
  Vector sum;
  for (std::size_t i = 0; i < momenta.size(); ++i) {
    const Vector& p = momenta[i];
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

std::string likely_cause(const Daughters& momenta, const Decay& decay) {
  constexpr std::string_view in_mev = "the numbers seem to be in MeV; divide them by 1000";
  Daughters scaled = momenta;
  for (Vector& p : scaled) p = 1e-3 * p;
  if (!find_fault(scaled, decay)) return std::string(in_mev);
  if (auto slip = misplacement(momenta, decay)) return std::move(*slip);
  if (const auto slip = misplacement(scaled, decay))
    return fmt::format("{}; also, {}", in_mev, *slip);
  return fmt::format(
      "the event is off shell: constrain the masses in a kinematic fit, or is {} not the decay in "
      "this file?",
      to_string(decay));
}

FourVector<double> put_on_shell(Daughters& momenta, const Decay& decay) {
  Vector sum;
  for (std::size_t i = 0; i < momenta.size(); ++i) {
    momenta[i] = on_shell(momenta[i], decay.daughters[i].mass);
    sum = sum + momenta[i];
  }
  return sum;
}

}  // namespace recharm
