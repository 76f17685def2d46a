/// \file
/// The particles of one model.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/hadronic/definition.h"
#include "lib/base/particles/particle.h"

namespace recharm {

/// A particle as one model has it.
struct Species {
  Particle particle;  ///< With the model's mass and width.
  /// The overrides that hold for it. Their name is that of its parameters, which a particle and
  /// its antiparticle share unless each has overrides of its own.
  ParticleSettings settings;

  const std::string& name() const { return particle.name; }
  int spin() const { return particle.twice_spin / 2; }
};

/// The particle table with one model's overrides and additions.
class SpeciesTable {
 public:
  /// \throws InputError for an unknown particle, one that is given twice, or an impossible number
  explicit SpeciesTable(const std::vector<ParticleSettings>& settings);

  /// The reference stays valid as long as the table.
  /// \throws InputError that gives the nearest name
  const Species& operator[](std::string_view name);

  /// The overrides that no particle has taken so far.
  std::vector<const ParticleSettings*> unused() const;

 private:
  std::map<std::string, ParticleSettings, std::less<>> settings_;
  std::map<std::string, Species, std::less<>> used_;
};

}  // namespace recharm
