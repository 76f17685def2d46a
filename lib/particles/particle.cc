#include "lib/particles/particle.h"

#include "lib/io/error.h"
#include "lib/io/text.h"
#include "lib/particles/particle_table.h"

namespace recharm {

const Particle* find_particle(std::string_view name) {
  const ParticleTable& table = built_in_particle_table();
  const auto found = table.index.find(name);
  return found == table.index.end() ? nullptr : &table.particles[found->second];
}

const Particle& particle(std::string_view name) {
  if (const Particle* found = find_particle(name)) return *found;
  throw InputError(unknown("particle", name, particle_names()));
}

std::vector<std::string> particle_names() {
  const std::vector<Particle>& particles = built_in_particle_table().particles;
  std::vector<std::string> names;
  names.reserve(particles.size());
  for (const Particle& known : particles) names.push_back(known.name);
  return names;
}

std::string_view particle_table_edition() { return built_in_particle_table().edition; }

}  // namespace recharm
