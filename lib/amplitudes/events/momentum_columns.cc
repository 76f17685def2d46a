#include "lib/amplitudes/events/momentum_columns.h"

#include <algorithm>
#include <set>
#include <string_view>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

// One way to take a name for a px: `k_` `p` `x`, `k_true` `p_` `x`, or `p` `x` `_k`.
struct PxName {
  std::string before;
  std::string stem;
  std::string after;

  std::string with(std::string_view part) const { return before + std::string(part) + after; }
  std::string component(char axis) const { return with(stem + axis); }
  std::string_view particle_in(std::string_view name) const {
    std::string_view particle =
        after.empty() ? name.substr(0, before.size()) : name.substr(name.size() - after.size());
    const char joint = after.empty() ? particle.back() : particle.front();
    if (joint != '_' && joint != '.') return particle;
    return particle.substr(after.empty() ? 0 : 1, particle.size() - 1);
  }
};

std::vector<PxName> as_px(const std::string& name) {
  std::vector<PxName> ways;
  // Such a name is a whole header, cut by the wrong separator.
  if (name.find_first_of(",; \t") != std::string::npos) return ways;
  for (const std::string stem : {"p", "p_"}) {
    const std::string px = stem + 'x';
    if (name.size() <= px.size()) continue;
    if (name.ends_with(px)) ways.push_back({name.substr(0, name.size() - px.size()), stem, ""});
    if (name.starts_with(px)) ways.push_back({"", stem, name.substr(px.size())});
  }
  std::erase_if(ways, [&](const PxName& way) { return way.particle_in(name).empty(); });
  return ways;
}

const ParticleColumns& find_particle(const std::string& particle,
                                     const std::vector<ParticleColumns>& all) {
  const auto is_meant = [name = folded_name(particle)](const ParticleColumns& one) {
    return lower_case(one.particle) == name;
  };
  const auto first = std::ranges::find_if(all, is_meant);
  if (first == all.end()) {
    throw InputError(fmt::format("the header has no px, py and pz of '{}'", excerpt(particle)));
  }
  const auto second = std::find_if(first + 1, all.end(), is_meant);
  const auto in_doubt = [&](std::string_view part, const std::string& one,
                            const std::string& other) {
    return InputError(fmt::format("both '{}' and '{}' could be the {} of '{}'; hide one with {}",
                                  excerpt(one), excerpt(other), part, excerpt(particle),
                                  option("rename", "NAME=")));
  };
  if (second != all.end()) throw in_doubt("px", first->momentum[0], second->momentum[0]);
  if (first->energies.size() > 1) throw in_doubt("energy", first->energies[0], first->energies[1]);
  if (first->energies.empty()) {
    throw InputError(fmt::format("the header has '{}', but no E or PE that is named like it",
                                 excerpt(first->momentum[0])));
  }
  return *first;
}

}  // namespace

std::vector<std::string> momentum_names(std::size_t particles) {
  std::vector<std::string> names;
  for (std::size_t particle = 1; particle <= particles; ++particle) {
    for (const char* part : {"E", "px", "py", "pz"})
      names.push_back(part + std::to_string(particle));
  }
  return names;
}

HeaderClue momentum_clue(std::size_t particles) {
  const HeaderClue own = any_of_names(momentum_names(particles));
  return {"momenta, as E1,px1,py1,pz1 or K_PX do",
          [own](const std::string& name) { return own.includes(name) || !as_px(name).empty(); }};
}

std::vector<ParticleColumns> particles_in(const TableReader& table) {
  const std::set<std::string> names(table.names().begin(), table.names().end());
  std::vector<ParticleColumns> all;
  for (std::size_t column = 0; column < table.names().size(); ++column) {
    for (const PxName& px : as_px(table.names()[column])) {
      if (!names.contains(px.component('y')) || !names.contains(px.component('z'))) continue;
      ParticleColumns& found = all.emplace_back();
      found.particle = px.particle_in(table.spelling(column));
      found.momentum = {px.component('x'), px.component('y'), px.component('z')};
      for (const std::string& energy : {px.with("e"), px.component('e'), px.with("energy")}) {
        if (names.contains(energy)) found.energies.push_back(energy);
      }
    }
  }
  return all;
}

std::vector<std::string> columns_of(const std::vector<std::string>& particles,
                                    const std::vector<ParticleColumns>& all) {
  std::vector<std::string> names;
  for (const std::string& particle : particles) {
    const ParticleColumns& found = find_particle(particle, all);
    if (std::ranges::count(names, found.momentum[0]) > 0)
      throw InputError(fmt::format("{} names '{}' twice", option("particles"), excerpt(particle)));
    names.push_back(found.energies.front());
    names.insert(names.end(), found.momentum.begin(), found.momentum.end());
  }
  return names;
}

void take_momenta(const TableRows& table, std::size_t row, MomentumUnit unit, Daughters& momenta) {
  for (std::size_t i = 0; i < momenta.size(); ++i) {
    const auto part = [&](std::size_t k) {
      const double number = table.numbers[4 * i + k][row];
      return unit == MomentumUnit::mev ? number / 1000 : number;
    };
    momenta[i] = {part(0), part(1), part(2), part(3)};
  }
}

}  // namespace recharm
