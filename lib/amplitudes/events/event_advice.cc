#include "lib/amplitudes/events/event_advice.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "lib/amplitudes/events/assignments.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

std::vector<std::size_t> misplaced(const Assignment& order) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (order[i] != i) places.push_back(i);
  }
  return places;
}

std::optional<Assignment> likely_order(const Daughters& momenta, const Decay& decay) {
  const std::vector<Assignment> all = assignments_in({momenta}, decay);
  if (all.empty()) return std::nullopt;
  // At high energies several orders pass. One that moves more must fit far better.
  return *std::ranges::min_element(all, {}, [&](const Assignment& order) {
    double misfit = 1e-9;  // Above the noise of the arithmetic.
    for (std::size_t i = 0; i < order.size(); ++i)
      misfit += distance_from_shell(momenta[order[i]], decay.daughters[i].mass);
    return std::log10(misfit) + static_cast<double>(misplaced(order).size());
  });
}

std::string describe(const Assignment& order, const Decay& decay,
                     std::vector<std::string> particles) {
  std::vector<std::string> found(order.size());
  std::vector<std::string> expected;
  for (std::size_t i = 0; i < order.size(); ++i) {
    found[order[i]] = expected.emplace_back(decay.daughters[i].name);
    if (particles.size() == i) particles.push_back(std::to_string(i + 1));
  }
  const std::vector<std::size_t> places = misplaced(order);
  const std::string slip =
      places.size() == 2
          ? fmt::format("particles {} and {} ({} and {}) seem to be exchanged", places[0] + 1,
                        places[1] + 1, expected[places[0]], expected[places[1]])
          : "the daughters seem to be in the order " + join(found, " ");
  return fmt::format("{}; the order expected is {}, so give {}", slip, join(expected, " "),
                     particles_option(assigned(particles, order)));
}

std::optional<std::string> misplacement(const Daughters& momenta, const Decay& decay,
                                        const EventLayout& layout) {
  const std::optional<Assignment> order = likely_order(momenta, decay);
  if (order && !misplaced(*order).empty()) return describe(*order, decay, layout.particles);
  Daughters energy_last = momenta;
  for (FourVector<double>& p : energy_last) p = {p.z, p.e, p.x, p.y};
  if (find_fault(energy_last, decay)) return std::nullopt;
  return "the components seem to be in the order px,py,pz,E; name the columns in that order";
}

}  // namespace

std::string likely_cause(const Daughters& momenta, const Decay& decay, const EventLayout& layout) {
  const bool is_gev = layout.unit == MomentumUnit::gev;
  std::string other_unit =
      is_gev
          ? "the numbers seem to be in MeV, so give " + option("momentum_unit", "MeV")
          : "the numbers seem to be in GeV, and not in MeV as " + option("momentum_unit") + " says";
  Daughters scaled = momenta;
  for (FourVector<double>& p : scaled) p = (is_gev ? 1e-3 : 1e3) * p;
  if (!find_fault(scaled, decay)) return other_unit;
  if (auto slip = misplacement(momenta, decay, layout)) return std::move(*slip);
  if (const auto slip = misplacement(scaled, decay, layout))
    return fmt::format("{}; also, {}", other_unit, *slip);
  return fmt::format(
      "the event is off shell: constrain the masses in a kinematic fit, or is {} not the decay in "
      "this file?",
      to_string(decay));
}

}  // namespace recharm
