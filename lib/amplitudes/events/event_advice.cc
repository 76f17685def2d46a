#include "lib/amplitudes/events/event_advice.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "lib/amplitudes/events/momentum_columns.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

// Element i is the particle of the file that is taken for daughter i.
using Assignment = std::vector<std::size_t>;

template <typename Particle>
std::vector<Particle> assigned(const std::vector<Particle>& particles, const Assignment& chosen) {
  return transformed(chosen, [&](std::size_t i) { return particles[i]; });
}

std::string particles_option(const std::vector<std::string>& particles, const Assignment& chosen) {
  return option("particles", shell_word(join(assigned(particles, chosen), ",")));
}

// The charge that a name such as `pi+`, `pim2` or `piplus` seems to give.
std::optional<int> charge_in(const std::string& name) {
  const std::string text = lower_case(name);
  const std::size_t last = text.find_last_not_of("123456789_");
  if (last == 0 || last == std::string::npos) return std::nullopt;
  const auto says = [&](std::string_view word, std::string_view endings) {
    return text.find(word) != std::string::npos || endings.find(text[last]) != std::string::npos;
  };
  if (says("plus", "+p")) return 1;
  if (says("minus", "-m")) return -1;
  return says("zero", "0z") ? std::optional(0) : std::nullopt;
}

// The particles of a file that make up the decay in all these rows, in the order of the header.
std::vector<Assignment> assignments_in(const std::vector<Daughters>& rows, const Decay& decay) {
  constexpr std::size_t most_trials = 20'000;
  std::vector<Assignment> trials{{}};
  for (const Body& daughter : decay.daughters) {
    std::vector<std::size_t> candidates;
    for (std::size_t i = 0; i < rows.front().size(); ++i) {
      const auto has_mass = [&](const Daughters& row) {
        return distance_from_shell(row[i], daughter.mass) <= 1;
      };
      if (std::ranges::all_of(rows, has_mass)) candidates.push_back(i);
    }
    for (const Assignment& start : std::exchange(trials, {})) {
      for (const std::size_t next : candidates) {
        if (std::ranges::count(start, next) == 0 && trials.size() < most_trials)
          trials.emplace_back(start).push_back(next);
      }
    }
  }
  std::erase_if(trials, [&](const Assignment& trial) {
    return std::ranges::any_of(rows, [&](const Daughters& row) {
      return find_fault(assigned(row, trial), decay).has_value();
    });
  });
  return trials;
}

// What the numbers cannot decide, and the user must.
std::string doubts_of(const Assignment& chosen, const std::vector<Assignment>& all,
                      const std::vector<std::string>& particles, const Decay& decay) {
  std::vector<std::string> open;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const std::string& name = decay.daughters[i].name;
    // Identical daughters may be exchanged.
    const auto differs = [&](const Assignment& other) {
      const auto place = std::ranges::find(chosen, other[i]);
      return place == chosen.end() || decay.daughters[place - chosen.begin()].name != name;
    };
    if (std::ranges::any_of(all, differs)) open.push_back(particles[chosen[i]] + " is the " + name);
  }
  return open.empty() ? "" : "; the masses leave it open, so check that " + join(open, " and ");
}

std::optional<std::string> options_for(const TableRows& table, MomentumUnit unit,
                                       const std::vector<std::string>& particles,
                                       const Decay& decay) {
  constexpr std::size_t most_rows = 100;
  std::vector<Daughters> rows(std::min(table.lines.size(), most_rows), Daughters(particles.size()));
  if (rows.empty()) return std::nullopt;
  for (std::size_t row = 0; row < rows.size(); ++row) take_momenta(table, row, unit, rows[row]);
  const std::vector<Assignment> all = assignments_in(rows, decay);
  if (all.empty()) return std::nullopt;

  const auto wrong_charges = [&](const Assignment& chosen) {
    int count = 0;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      const std::optional<int> charge = charge_in(particles[chosen[i]]);
      count += charge && charge != charge_in(decay.daughters[i].name) ? 1 : 0;
    }
    return count;
  };
  const Assignment& best = *std::ranges::min_element(all, {}, wrong_charges);
  return fmt::format("to read it as {}, give {}{}{}", to_string(decay),
                     particles_option(particles, best),
                     unit == MomentumUnit::mev ? " " + option("momentum_unit", "MeV") : "",
                     doubts_of(best, all, particles, decay));
}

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
                     particles_option(particles, order));
}

std::optional<std::string> misplacement(const Daughters& momenta, const Decay& decay,
                                        const EventFileOptions& options) {
  const std::optional<Assignment> order = likely_order(momenta, decay);
  if (order && !misplaced(*order).empty()) return describe(*order, decay, options.particles);
  Daughters energy_last = momenta;
  for (FourVector<double>& p : energy_last) p = {p.z, p.e, p.x, p.y};
  if (find_fault(energy_last, decay)) return std::nullopt;
  return "the components seem to be in the order px,py,pz,E; name the columns in that order";
}

}  // namespace

std::string advice_on_header(TableReader& table, const Decay& decay) {
  constexpr std::size_t most_particles = 100;
  const std::vector<ParticleColumns> all = particles_in(table);
  if (all.size() < decay.daughters.size()) return "";
  std::vector<std::string> particles;
  for (const ParticleColumns& one : all) {
    if (!one.energies.empty() && particles.size() < most_particles)
      particles.push_back(one.particle);
  }
  if (particles.size() < decay.daughters.size())
    return "each daughter needs its energy too, by which its mass is checked";
  // The first rows are enough, and an exception is what ends the reading.
  std::optional<std::string> options;
  try {
    table.read(columns_of(particles, all), [&](TableRows chunk) -> Finish {
      return [&, rows = std::move(chunk)] {
        options = options_for(rows, MomentumUnit::gev, particles, decay);
        if (!options) options = options_for(rows, MomentumUnit::mev, particles, decay);
        throw InputError("enough");
      };
    });
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // The fault may lie in a column that is not needed, and will be named if it does not.
  }
  if (options) return std::move(*options);
  return fmt::format("with {}, name the daughters of {} in that order, from {}",
                     option("particles"), to_string(decay), excerpt(join(particles, ",")));
}

std::string likely_cause(const Daughters& momenta, const Decay& decay,
                         const EventFileOptions& options) {
  const bool is_gev = options.unit == MomentumUnit::gev;
  std::string other_unit =
      is_gev
          ? "the numbers seem to be in MeV, so give " + option("momentum_unit", "MeV")
          : "the numbers seem to be in GeV, and not in MeV as " + option("momentum_unit") + " says";
  Daughters scaled = momenta;
  for (FourVector<double>& p : scaled) p = (is_gev ? 1e-3 : 1e3) * p;
  if (!find_fault(scaled, decay)) return other_unit;
  if (auto slip = misplacement(momenta, decay, options)) return std::move(*slip);
  if (const auto slip = misplacement(scaled, decay, options))
    return fmt::format("{}; also, {}", other_unit, *slip);
  return fmt::format(
      "the event is off shell: constrain the masses in a kinematic fit, or is {} not the decay in "
      "this file?",
      to_string(decay));
}

}  // namespace recharm
