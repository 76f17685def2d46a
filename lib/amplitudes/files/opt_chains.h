/// \file
/// Particles and chains as AmpGen has them. The numbers stand in `reference_values/ampgen.yaml`.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "lib/amplitudes/files/opt_file.h"

namespace recharm {

struct OptParticle {
  QuantumNumbers numbers;
  double mass = 0;
  std::optional<double> width;  ///< None for a name that stands for a wave.
  std::string antiparticle;     ///< Empty if it is its own.
  bool is_antiparticle = false;
};

double ampgen_default(std::string_view key);

class OptParticles {
 public:
  /// AmpGen's mesons, and the aliases of a file.
  /// \throws InputError for an alias of an unknown particle
  explicit OptParticles(const OptFile& file);

  bool contains(const std::string& name) const { return all_.contains(name); }
  /// \throws InputError for any other name
  const OptParticle& operator[](const std::string& name) const;

  /// Unlike parse_chain_syntax(), it takes a decay into one particle.
  /// \throws InputError for a malformed chain, an unknown particle, or a second tag
  DecayChain parse(std::string_view text) const;

  /// Orders the daughters of each decay as AmpGen does, which fixes signs.
  /// \param decaying the ends that another line gives a decay
  void sort(DecayChain& chain, const std::set<std::string>& decaying) const;

 private:
  DecayChain take_chain(std::string_view& rest, int depth) const;

  std::map<std::string, OptParticle> all_;
};

}  // namespace recharm
