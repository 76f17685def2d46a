#include "lib/base/particles/particle.h"

#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/particles/particle_table.h"

namespace recharm {
namespace {

// The letters, digits and charge of a name, in which the usual ways to spell one particle agree.
std::string skeleton(std::string name, bool with_mass) {
  for (const auto& [from, to] :
       std::initializer_list<std::pair<std::string_view, const char*>>{{"−", "-"},
                                                                       {"π", "pi"},
                                                                       {"ρ", "rho"},
                                                                       {"ω", "omega"},
                                                                       {"φ", "phi"},
                                                                       {"η", "eta"},
                                                                       {"anti-", ""},
                                                                       {"bar", ""}}) {
    const std::size_t place = name.find(from);
    if (place != std::string::npos) name.replace(place, from.size(), to);
  }
  if (const std::size_t close = name.rfind(')'), open = name.rfind('(');
      !with_mass && open < close && close < name.size() && close - open > 3) {
    name.erase(open, close - open);
  }
  std::erase_if(
      name, [](char c) { return std::string_view("()_~^ ").find(c) != std::string_view::npos; });
  return name;
}

}  // namespace

const Particle* find_particle(std::string_view name) {
  const ParticleTable& table = built_in_particle_table();
  const auto found = table.index.find(name);
  return found == table.index.end() ? nullptr : &table.particles[found->second];
}

const Particle& particle(std::string_view name) {
  if (const Particle* found = find_particle(name)) return *found;
  throw InputError(unknown_particle(name));
}

std::string unknown_particle(std::string_view name, const std::vector<std::string>& more) {
  std::vector<std::string> names = particle_names();
  const std::string typed = skeleton(std::string(name), true);
  for (const bool with_mass : {true, false}) {
    std::vector<std::string> alike = names;
    std::erase_if(alike, [&](const std::string& known) {
      const std::string own = skeleton(known, with_mass);
      return own != typed && own != typed + "0";
    });
    if (!alike.empty())
      return fmt::format("unknown particle '{}'; write {}", name, join(alike, " or "));
  }
  if (name.starts_with("PiPi") || name.starts_with("KPi") || name.starts_with("KK")) {
    return fmt::format(
        "unknown particle '{}'; a scalar pair with no resonance is NonResS0, NonResS+ or NonResS-",
        name);
  }
  names.insert(names.end(), more.begin(), more.end());
  return unknown("particle", name, names) + ", and list " + option("particles") + " shows all";
}

std::vector<std::string> particle_names() {
  return transformed(built_in_particle_table().particles, &Particle::name);
}

std::string_view particle_table_edition() { return built_in_particle_table().edition; }

}  // namespace recharm
