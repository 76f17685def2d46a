#include "lib/amplitudes/hadronic/vertex.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/hadronic/spin_tensor.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/particles/particle_table.h"

namespace recharm {
namespace {

// Strangeness, charm and beauty. A K0S0 has two such states.
using Flavours = std::set<std::array<int, 3>>;

Flavours flavours_of(const Particle& particle) {
  Flavours states;
  for (const Flavour& state : particle.flavours) {
    states.insert({state.strangeness, state.charm, state.beauty});
  }
  return states;
}

// What the daughters can add up to; empty if one of them has no known flavour.
Flavours flavours_below(const Vertex& vertex) {
  Flavours sums{{0, 0, 0}};
  for (const Vertex& daughter : vertex.daughters) {
    Flavours own = flavours_of(daughter.species->particle);
    if (own.empty() && !daughter.is_final()) own = flavours_below(daughter);
    Flavours next;
    for (const auto& [s, c, b] : sums) {
      for (const auto& more : own) next.insert({s + more[0], c + more[1], b + more[2]});
    }
    sums = next;
  }
  return sums;
}

bool can_have(const Particle& particle, const Flavours& flavours) {
  const auto is_allowed = [&](const auto& state) { return flavours.contains(state); };
  return particle.flavours.empty() || flavours.empty() ||
         std::ranges::any_of(flavours_of(particle), is_allowed);
}

[[noreturn]] void refuse(const Vertex& vertex, std::string_view cause) {
  throw InputError(fmt::format("{} {}", to_string(vertex), cause));
}

// The other charge states of the same resonance that could decay so.
std::string suggestion(const Particle& written, int charge, const Flavours& flavours) {
  const auto stem = [](std::string_view name) {
    name.remove_suffix(1);
    return name.substr(0, name.rfind("bar"));
  };
  std::vector<std::string> names = particle_names();
  std::erase_if(names, [&](const std::string& name) {
    const Particle& other = particle(name);
    return stem(name) != stem(written.name) || other.charge != charge || !can_have(other, flavours);
  });
  return names.empty() ? "" : "; these daughters suit " + join(names, " or ");
}

void check_charges(const Vertex& vertex, bool is_weak) {
  const Particle& parent = vertex.species->particle;
  int charge = 0;
  int c_parity = parent.c_parity;
  for (const Vertex& daughter : vertex.daughters) {
    charge += daughter.species->particle.charge;
    c_parity *= daughter.species->particle.c_parity;
  }
  const Flavours flavours = is_weak ? Flavours() : flavours_below(vertex);
  if (charge != parent.charge) {
    refuse(vertex, fmt::format("breaks charge: the parent has {}, and the daughters have {}{}",
                               parent.charge, charge, suggestion(parent, charge, flavours)));
  }
  if (!can_have(parent, flavours)) {
    refuse(vertex, "breaks strangeness, charm or beauty" + suggestion(parent, charge, flavours));
  }
  const bool are_identical = vertex.daughters[0].species == vertex.daughters[1].species;
  // Bose symmetry gives a clearer reason for two identical daughters.
  if (!is_weak && c_parity < 0 && !(are_identical && vertex.daughters.size() == 2)) {
    refuse(vertex, "breaks C parity");
  }
}

// The law that a wave breaks; empty if there is none.
std::string law_against(const Vertex& vertex, int wave, bool is_weak) {
  const Species& a = *vertex.daughters[0].species;
  const Species& b = *vertex.daughters[1].species;
  // Either the parent or one daughter has no spin, so the other two spins add up to the wave.
  const int first = vertex.species->spin() > 0 ? vertex.species->spin() : a.spin();
  const int second = vertex.species->spin() > 0 ? a.spin() + b.spin() : b.spin();
  if (wave < std::abs(first - second) || wave > first + second) return "angular momentum";
  const int parity = a.particle.parity * b.particle.parity * (wave % 2 == 0 ? 1 : -1);
  if (!is_weak && parity != vertex.species->particle.parity) return "parity";
  if (&a == &b && a.spin() == 0 && !a.particle.is_placeholder && wave % 2 == 1)
    return "Bose symmetry";
  // K0S0 K0L0 is odd under C, and a pair of equal neutral kaons is even.
  const bool are_mixed_kaons = a.particle.flavours.size() == 2 && b.particle.flavours.size() == 2;
  const int c_parity = vertex.species->particle.c_parity;
  if (!is_weak && are_mixed_kaons && c_parity == (&a == &b ? -1 : 1)) return "C parity";
  return "";
}

void choose_wave(Vertex& vertex, std::optional<int> written, bool is_weak) {
  if (vertex.species->spin() > 0 && vertex.daughters[0].species->spin() > 0 &&
      vertex.daughters[1].species->spin() > 0) {
    refuse(vertex, "has three particles with spin, and a vertex may have two");
  }
  std::vector<std::string> obstacles;
  const int highest =
      std::max({highest_tensor_rank, vertex.species->spin(), vertex.daughters[0].species->spin(),
                vertex.daughters[1].species->spin()});
  for (int wave = 0; wave <= highest; ++wave) {
    const std::string law = law_against(vertex, wave, is_weak);
    if (law.empty()) vertex.allowed_waves.push_back(wave);
    obstacles.push_back(fmt::format("{} breaks {}", wave_letter(wave), law));
  }
  if (vertex.allowed_waves.empty()) refuse(vertex, "has no allowed wave: " + join(obstacles, ", "));
  vertex.wave = written.value_or(vertex.allowed_waves.front());
  if (std::ranges::count(vertex.allowed_waves, vertex.wave) > 0) return;
  const std::string law = law_against(vertex, vertex.wave, is_weak);
  refuse(vertex, fmt::format("in {} wave {}; allowed: {}", wave_letter(vertex.wave),
                             law.empty() ? "has no spin tensor" : "breaks " + law,
                             join(transformed(vertex.allowed_waves, wave_letter), ", ")));
}

// With no isobar there is a constant, or for a vector the one antisymmetric product.
void check_contact(const Vertex& vertex, std::optional<int> written, bool is_weak) {
  const std::vector<Vertex>& daughters = vertex.daughters;
  if (!std::ranges::all_of(daughters, [](const Vertex& one) { return one.species->spin() == 0; })) {
    refuse(vertex,
           "has more than two daughters, and one has spin; join two of them in a placeholder, as "
           "NonResA0{...} or NonResS+{...}");
  }
  if (written) refuse(vertex, "has more than two daughters, and so no wave");
  int parity = vertex.species->particle.parity;
  for (const Vertex& daughter : daughters) parity *= daughter.species->particle.parity;
  const int spin = vertex.species->spin();
  if (spin > 0 && (spin > 1 || daughters.size() > 3 || parity < 0)) {
    refuse(vertex,
           "needs an isobar: only a spinless particle, or a vector such as the omega, can decay "
           "into more than two bodies at once");
  }
  if (!is_weak && parity < 0) refuse(vertex, "breaks parity");
}

std::optional<double> published_default(const LineShape& shape, std::string_view key) {
  const auto& all = built_in_particle_table().line_shapes;
  const auto own = all.find(shape.name);
  if (own == all.end() || !own->second.contains(key)) return std::nullopt;
  return own->second.find(key)->second;
}

const LineShape& line_shape_of_tag(Vertex& vertex, std::string_view word) {
  const ParticleSettings& settings = vertex.species->settings;
  std::vector<std::string> words{"S", "P", "D"};
  std::vector<std::string> untagged;
  for (const LineShape& shape : line_shapes()) {
    if (shape.tags.empty()) untagged.push_back(shape.name);
    for (const LineShape::Tag& tag : shape.tags) {
      if (words.emplace_back(tag.word) != word) continue;
      if (!settings.line_shape.empty() && settings.line_shape != shape.name) {
        throw InputError(fmt::format("the tag {} contradicts the line shape {} of {} on line {}",
                                     word, settings.line_shape, settings.name,
                                     settings.location.line));
      }
      vertex.has_barrier = tag.has_barrier;
      vertex.has_barrier_in_width = tag.has_barrier_in_width;
      return shape;
    }
  }
  throw InputError(
      fmt::format("unknown tag '{}'; allowed: {}. Under 'particles', 'lineshape' can also be {}",
                  word, join(words, ", "), join(untagged, ", ")));
}

// What the decay lacks for its line shape; empty if nothing. Reading a file requires the lists.
std::string lack_of(const Vertex& vertex) {
  const LineShape& shape = *vertex.line_shape;
  for (const LineShapeConstant& key : shape.constants) {
    const bool is_given = key.name == "mass" || key.name == "width"
                              ? constant_of(vertex, key.name).value > 0
                              : key.form != LineShapeConstant::Form::number || key.is_optional ||
                                    vertex.species->settings.numbers.contains(key.name) ||
                                    published_default(shape, key.name);
    if (!is_given) return fmt::format("a '{}' under 'particles'", key.name);
  }
  if (shape.needs_two_daughters && vertex.daughters.size() != 2) return "two daughters";
  if (!shape.stable_wave) return "";
  const std::vector<const Species*> ends = vertex.final_state();
  if (ends.size() != 2 || vertex.wave != *shape.stable_wave) {
    return fmt::format("two stable daughters in {} wave", wave_letter(*shape.stable_wave));
  }
  const double lowest = (ends[0]->particle.mass + ends[1]->particle.mass) * shape.lowest_mass;
  if (!shape.constant("mass") || constant_of(vertex, "mass").value > lowest) return "";
  return fmt::format("a mass above {:.4g} GeV", lowest);
}

// That of its tag in the chain, of its settings, or else the default.
void choose_line_shape(Vertex& vertex, std::string_view tag) {
  std::string_view name = vertex.species->settings.line_shape;
  if (name.empty()) {
    name = vertex.species->particle.is_placeholder ? "non-resonant"
           : vertex.daughters.size() == 2          ? "breit-wigner"
                                                   : "constant-width";
  }
  if (line_shape(name).has_parts) vertex.part = std::exchange(tag, {});
  vertex.line_shape = tag.empty() ? &line_shape(name) : &line_shape_of_tag(vertex, tag);
  // A Gaussian form factor takes the place of the barrier.
  const auto& words = vertex.species->settings.words;
  if (words.contains("form_factor") && words.at("form_factor") == "gaussian")
    vertex.has_barrier = false;
  if (const std::string lack = lack_of(vertex); !lack.empty()) {
    throw InputError(fmt::format("the line shape {} of {} needs {}", vertex.line_shape->name,
                                 to_string(vertex), lack));
  }
}

Vertex resolve(const DecayChain& chain, SpeciesTable& table, bool is_top) {
  Vertex vertex{&table[chain.particle]};
  const Particle& own = vertex.species->particle;
  if (chain.daughters.empty()) {
    if (own.twice_spin == 0 && !own.is_placeholder) return vertex;
    if (own.twice_spin == 1)
      throw InputError("a chain holds the hadrons alone, and not " + own.name);
    throw InputError(fmt::format(
        "{0} cannot end a chain, as only spinless mesons can; give its decay, as {0}{{...}}",
        own.name));
  }
  if (own.twice_spin % 2 == 1 || own.twice_spin > 2 * highest_wave) {
    throw InputError(
        fmt::format("a particle of a chain has a spin from 0 to 4, unlike {}", own.name));
  }
  for (const DecayChain& daughter : chain.daughters) {
    vertex.daughters.push_back(resolve(daughter, table, false));
  }
  const bool is_weak = is_top && own.decays_weakly;
  check_charges(vertex, is_weak);
  if (vertex.daughters.size() == 2) {
    choose_wave(vertex, chain.wave, is_weak);
  } else {
    check_contact(vertex, chain.wave, is_weak);
  }
  if (!is_top) {
    choose_line_shape(vertex, chain.line_shape);
  } else if (!chain.line_shape.empty()) {
    throw InputError(fmt::format("the tag of {} can only be a wave (S, P, D, F or G), not '{}'",
                                 own.name, chain.line_shape));
  }
  return vertex;
}

// Beyond the spin tensors there is a closed form, for a resonance of a Dalitz plot alone.
void check_high_spins(const Vertex& vertex, bool are_allowed) {
  if (vertex.species->spin() > highest_tensor_rank && !are_allowed) {
    throw InputError(fmt::format(
        "{} has spin {}, and only a resonance in a decay into three mesons may have more than 2",
        vertex.species->name(), vertex.species->spin()));
  }
  for (const Vertex& daughter : vertex.daughters) check_high_spins(daughter, are_allowed);
}

}  // namespace

std::vector<const Species*> Vertex::final_state() const {
  if (is_final()) return {species};
  std::vector<const Species*> all;
  for (const Vertex& daughter : daughters) {
    std::ranges::copy(daughter.final_state(), std::back_inserter(all));
  }
  return all;
}

std::string to_string(const Vertex& vertex) {
  std::string text = vertex.species->name() + " ->";
  for (const Vertex& daughter : vertex.daughters) text.append(" ").append(daughter.species->name());
  return text;
}

Vertex resolve_chain(const DecayChain& chain, SpeciesTable& table, ChainTop top) {
  if (!chain.daughters.empty()) {
    Vertex made = resolve(chain, table, top == ChainTop::parent);
    check_high_spins(made, top == ChainTop::parent && made.species->spin() == 0 &&
                               made.final_state().size() == 3);
    return made;
  }
  throw InputError(fmt::format(
      "a chain has its daughters in braces, as D0{{rho(770)+{{pi+,pi0}},K-}}; '{}' has none",
      chain.particle));
}

Setting constant_of(const Vertex& vertex, std::string_view key, const Setting& radius) {
  const Species& species = *vertex.species;
  if (const auto set = species.settings.numbers.find(key); set != species.settings.numbers.end()) {
    return set->second;
  }
  if (vertex.line_shape != nullptr) {
    if (const auto published = published_default(*vertex.line_shape, key)) return {*published};
  }
  if (key == "radius") return radius;
  return {key == "mass" ? species.particle.mass : species.particle.width};
}

}  // namespace recharm
