#include "lib/amplitudes/hadronic/species.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/dynamics/line_shape.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

// Far above every meson, and far below every meson's mass in MeV.
constexpr double heaviest_mass = 20;

void check_numbers(const ParticleSettings& settings, const Particle* known) {
  for (const auto& [name, elements] : settings.lists) {
    if (line_shape(settings.line_shape).constant(name)->unit != "GeV") continue;
    for (const auto& [key, daughters] : elements) {
      const Setting& coupling = settings.numbers.at(key);
      if (daughters.empty() || coupling.value <= heaviest_mass) continue;
      throw InputError(
          coupling.location,
          fmt::format("this coupling is {0:g} GeV; for MeV, write '{0:g} MeV'", coupling.value));
    }
  }
  for (const auto& [key, number] : settings.numbers) {
    const bool may_be_zero = key == "radius";
    if (key != "mass" && key != "width" && !may_be_zero) continue;
    if (number.value < 0 || (number.value == 0 && !may_be_zero)) {
      throw InputError(number.location, fmt::format("the {} of {} must be {}", key, settings.name,
                                                    may_be_zero ? "zero or more" : "positive"));
    }
    const auto mass = settings.numbers.find("mass");
    const double own_mass = mass != settings.numbers.end() ? mass->second.value
                            : known != nullptr             ? known->mass
                                                           : 0;
    const double limit = key == "width" && own_mass > 0 ? 2 * own_mass : heaviest_mass;
    if (!may_be_zero && number.value > limit) {
      throw InputError(number.location,
                       fmt::format("the {0} of {1} is {2:g} GeV; for MeV, write '{2:g} MeV'", key,
                                   settings.name, number.value));
    }
  }
}

Particle new_particle(const ParticleSettings& settings, const QuantumNumbers& numbers) {
  return {.name = settings.name,
          .antiparticle = settings.name,
          .charge = numbers.charge,
          .twice_spin = 2 * numbers.spin,
          .parity = numbers.parity,
          .is_placeholder = !settings.numbers.contains("mass"),
          .decays_weakly = true};
}

}  // namespace

SpeciesTable::SpeciesTable(const std::vector<ParticleSettings>& settings) {
  for (ParticleSettings one : settings) {
    const Particle* known = find_particle(one.name);
    if (known == nullptr && !one.quantum_numbers) {
      throw InputError(one.location, unknown_particle(one.name) +
                                         "; a new one needs 'spin', 'parity' and 'charge'");
    }
    if (known != nullptr && one.quantum_numbers) {
      throw InputError(one.location,
                       fmt::format("the table has the quantum numbers of {}; a particle with "
                                   "others needs another name",
                                   one.name));
    }
    check_numbers(one, known);
    const bool is_placeholder =
        known != nullptr ? known->is_placeholder : !one.numbers.contains("mass");
    if (is_placeholder && one.line_shape.empty() &&
        (one.numbers.contains("mass") || one.numbers.contains("width"))) {
      throw InputError(
          one.location,
          known == nullptr
              ? fmt::format("{} has a width, and so needs a 'mass'", one.name)
              : fmt::format("{} is non-resonant, and has no mass or width; a resonance "
                            "needs a name of its own",
                            one.name));
    }
    if (known != nullptr) one.name = known->name;
    const auto [earlier, is_new] = settings_.emplace(one.name, one);
    if (!is_new) {
      throw InputError(one.location, fmt::format("{} is given twice, first on line {}", one.name,
                                                 earlier->second.location.line));
    }
  }
}

const Species& SpeciesTable::operator[](std::string_view name) {
  Species made;
  if (const Particle* known = find_particle(name)) {
    made.particle = *known;
  } else if (const auto own = settings_.find(name); own != settings_.end()) {
    made.particle =
        new_particle(own->second, own->second.quantum_numbers.value_or(QuantumNumbers()));
  } else {
    throw InputError(
        unknown_particle(name, transformed(settings_, [](const auto& one) { return one.first; })));
  }
  if (const auto found = used_.find(made.name()); found != used_.end()) return found->second;

  const std::string& anti = made.particle.antiparticle;
  if (const auto own = settings_.find(made.name()); own != settings_.end()) {
    made.settings = own->second;
  } else if (const auto conjugate = settings_.find(anti); conjugate != settings_.end()) {
    made.settings = conjugate->second;
  } else {
    made.settings.name = used_.contains(anti) ? anti : made.name();
  }
  for (const auto& [key, number] : made.settings.numbers) {
    if (key == "mass") made.particle.mass = number.value;
    if (key == "width") made.particle.width = number.value;
  }
  const std::string key = made.name();
  return used_.emplace(key, std::move(made)).first->second;
}

std::vector<const ParticleSettings*> SpeciesTable::unused() const {
  std::vector<const ParticleSettings*> all;
  for (const auto& [name, settings] : settings_) {
    const auto takes_them = [&](const auto& used) { return used.second.settings.name == name; };
    if (std::ranges::none_of(used_, takes_them)) all.push_back(&settings);
  }
  return all;
}

}  // namespace recharm
