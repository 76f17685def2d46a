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

Assignment likely_order(const std::vector<Assignment>& all, const Daughters& momenta,
                        const Decay& decay) {
  // At high energies several orders pass. One that moves more must fit far better.
  return *std::ranges::min_element(all, {}, [&](const Assignment& order) {
    double misfit = 1e-9;  // Above the noise of the arithmetic.
    for (std::size_t i = 0; i < order.size(); ++i)
      misfit += daughter_offset(momenta[order[i]], decay.daughters[i].mass, Leeway::constrained)
                    .distance();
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

template <typename Change>
std::vector<Daughters> with_each(std::vector<Daughters> rows, const Change& change) {
  for (Daughters& row : rows) std::ranges::transform(row, row.begin(), change);
  return rows;
}

bool is_as_written(const std::vector<Daughters>& rows, const Decay& decay) {
  return std::ranges::any_of(assignments_in(rows, decay),
                             [](const Assignment& order) { return misplaced(order).empty(); });
}

std::optional<std::string> misplacement(const std::vector<Daughters>& rows, const Decay& decay,
                                        const EventLayout& layout) {
  const std::vector<Assignment> all = assignments_in(rows, decay);
  if (!all.empty()) {
    const Assignment order = likely_order(all, rows.front(), decay);
    if (!misplaced(order).empty()) return describe(order, decay, layout.particles);
  }
  const auto energy_last = [](const FourVector<double>& p) {
    return FourVector<double>{p.z, p.e, p.x, p.y};
  };
  if (!is_as_written(with_each(rows, energy_last), decay)) return std::nullopt;
  return "the components seem to be in the order px,py,pz,E; name the columns in that order";
}

std::optional<std::string> slip_in(const std::vector<Daughters>& rows, const Decay& decay,
                                   const EventLayout& layout) {
  const bool is_gev = layout.unit == MomentumUnit::gev;
  std::string other_unit =
      is_gev
          ? "the numbers seem to be in MeV, so give " + option("momentum_unit", "MeV")
          : "the numbers seem to be in GeV, and not in MeV as " + option("momentum_unit") + " says";
  const std::vector<Daughters> scaled =
      with_each(rows, [&](const FourVector<double>& p) { return (is_gev ? 1e-3 : 1e3) * p; });
  if (is_as_written(scaled, decay)) return other_unit;
  if (auto slip = misplacement(rows, decay, layout)) return slip;
  if (const auto slip = misplacement(scaled, decay, layout))
    return fmt::format("{}; also, {}", other_unit, *slip);
  return std::nullopt;
}

}  // namespace

std::string likely_cause(const Daughters& momenta, const std::vector<Daughters>& sample,
                         const Decay& decay, const EventLayout& layout) {
  if (!layout.has_squared_masses) {
    if (auto slip = slip_in(sample, decay, layout)) return std::move(*slip);
    // With no energies, some order or other would suit any one row.
    if (std::ranges::all_of(momenta, has_energy)) {
      if (auto slip = slip_in({momenta}, decay, layout)) return std::move(*slip);
    }
  }
  return fmt::format("remove such rows with {}, or is {} not the decay in this file?",
                     option("cut"), to_string(decay));
}

std::optional<std::string> better_order(const std::vector<Daughters>& rows, const Decay& decay,
                                        const EventLayout& layout) {
  return is_as_written(rows, decay) ? std::nullopt : misplacement(rows, decay, layout);
}

}  // namespace recharm
