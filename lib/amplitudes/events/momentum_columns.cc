#include "lib/amplitudes/events/momentum_columns.h"

#include <algorithm>
#include <set>
#include <string_view>

#include <fmt/core.h>

#include "lib/amplitudes/kinematics/dalitz_plot.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// One way to take a name for a px: `k_` `p` `x`, `k_true` `p_` `x`, or `p` `x` `_k`. Each may end in
// the index of an array.
struct PxName {
  std::string before;
  std::string stem;
  std::string after;
  std::string index;

  std::string with(std::string_view part) const {
    return before + std::string(part) + after + index;
  }
  std::string component(char axis) const { return with(stem + axis); }
  std::string particle_in(std::string_view name) const {
    if (before.empty() && after.empty())
      return index.empty() ? "" : index.substr(1, index.size() - 2);
    name.remove_suffix(index.size());
    std::string_view particle =
        after.empty() ? name.substr(0, before.size()) : name.substr(name.size() - after.size());
    const char joint = after.empty() ? particle.back() : particle.front();
    if (joint == '_' || joint == '.')
      particle = particle.substr(after.empty() ? 0 : 1, particle.size() - 1);
    return std::string(particle) + index;
  }
};

std::vector<PxName> as_px(const std::string& whole) {
  std::vector<PxName> ways;
  // Such a name is a whole header, cut by the wrong separator.
  if (whole.find_first_of(",; \t") != std::string::npos) return ways;
  const std::string name = whole.substr(0, whole.ends_with(']') ? whole.rfind('[') : whole.size());
  const std::string index = whole.substr(name.size());
  for (const std::string stem : {"p", "p_"}) {
    const std::string px = stem + 'x';
    if (name.ends_with(px))
      ways.push_back({name.substr(0, name.size() - px.size()), stem, "", index});
    if (name.starts_with(px) && name != px)
      ways.push_back({"", stem, name.substr(px.size()), index});
  }
  std::erase_if(ways, [&](const PxName& way) { return way.particle_in(whole).empty(); });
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
  return {"momenta, as E1,px1,py1,pz1 or K_PX do", [own](const std::string& name) {
            return own.includes(name) || !as_px(name).empty() || name.ends_with("[3]") ||
                   std::ranges::count(squared_mass_names, name) > 0;
          }};
}

std::vector<ParticleColumns> particles_in(const TableReader& table) {
  const std::set<std::string> names(table.names().begin(), table.names().end());
  std::vector<ParticleColumns> all;
  for (std::size_t column = 0; column < table.names().size(); ++column) {
    const std::string& name = table.names()[column];
    const std::vector<PxName> ways = as_px(name);
    if (ways.empty() && name.ends_with("[0]")) {
      const std::string array = name.substr(0, name.size() - 3);
      const auto element = [&](int i) { return fmt::format("{}[{}]", array, i); };
      if (names.contains(element(1)) && names.contains(element(2)) && names.contains(element(3)) &&
          !names.contains(element(4))) {
        all.push_back({table.spelling(column).substr(0, array.size()),
                       {name, element(1), element(2)},
                       {element(3)}});
      }
    }
    for (const PxName& px : ways) {
      if (!names.contains(px.component('y')) || !names.contains(px.component('z'))) continue;
      ParticleColumns& found = all.emplace_back();
      found.particle = px.particle_in(table.spelling(column));
      found.momentum = {px.component('x'), px.component('y'), px.component('z')};
      for (const std::string& energy : {px.with("e"), px.component('e'), px.with("energy")}) {
        if (names.contains(energy)) found.energies.push_back(energy);
      }
    }
  }
  // The `py[4]` of four particles is no four-vector.
  std::set<std::string> components;
  for (const ParticleColumns& one : all) {
    if (as_px(one.momentum[0]).empty()) continue;
    components.insert(one.momentum.begin(), one.momentum.end());
    components.insert(one.energies.begin(), one.energies.end());
  }
  std::erase_if(all, [&](const ParticleColumns& one) {
    return as_px(one.momentum[0]).empty() && components.contains(one.momentum[0]);
  });
  return all;
}

std::vector<std::string> columns_of(const std::vector<std::string>& particles,
                                    const std::vector<ParticleColumns>& all) {
  std::vector<std::string> names;
  for (const std::string& particle : particles) {
    const ParticleColumns& found = find_particle(particle, all);
    if (std::ranges::count(names, found.momentum[0]) > 0)
      throw InputError(fmt::format("{} names '{}' twice", option("particles"), excerpt(particle)));
    std::ranges::copy(found.names(), std::back_inserter(names));
  }
  return names;
}

std::vector<std::string> present(std::vector<std::string> columns) {
  std::erase(columns, "");
  return columns;
}

void take_momenta(const TableRows& table, std::size_t row, const std::vector<std::string>& columns,
                  MomentumUnit unit, Daughters& momenta) {
  auto column = table.numbers.begin();
  const auto next = [&] {
    const double number = (*column++)[row];
    return unit == MomentumUnit::mev ? number / 1000 : number;
  };
  for (std::size_t i = 0; i < momenta.size(); ++i)
    momenta[i] = {columns[4 * i].empty() ? NAN : next(), next(), next(), next()};
}

}  // namespace recharm
