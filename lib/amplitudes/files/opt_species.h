/// \file
/// Turns the particles and tags of an option file into the `particles` of a model.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "lib/amplitudes/files/opt_chains.h"

namespace recharm {

/// A parameter of the model that an option file leaves free.
struct OptBinding {
  std::string parameter;
  OptNumber number;
};

class OptSpecies {
 public:
  OptSpecies(OptFile& file, const OptParticles& table) : file_(&file), table_(&table) {}

  /// The parent or one of the final state. It returns the name that the model has for it.
  std::string add_stable(const std::string& name, const Location& location, bool is_parent);

  /// The chain in the model's names and tags, without decays into one particle.
  /// \throws InputError that names a tag which Recharm lacks, or a parameter that is missing
  DecayChain translated(const DecayChain& chain, const Location& location, bool is_top);

  std::vector<ParticleSettings> settings;
  std::vector<OptBinding> bindings;

 private:
  // A line shape, and what its tag says beyond the part. A particle with two of these is two
  // particles of the model.
  struct Shape {
    std::string name;
    std::string variant;
    std::string tag;
  };

  Shape shape_of(const DecayChain& chain) const;
  std::string add(const std::string& name, const Shape& shape, const Location& location);
  void set_shape(const std::string& name, const Shape& shape);
  void set_nominal(const std::string& name, const std::string& key, double otherwise);
  void set_k_matrix(const std::string& name);
  void set_flatte(const std::string& name, const std::string& variant);
  void set_lass(const std::string& name, bool is_generalised);
  void set_splines(const std::string& name, const Shape& shape);
  /// These two set a number of the particle that was added last. The first returns whether the file
  /// has the parameter.
  bool set(const std::string& key, const std::string& parameter);
  void require(const std::string& key, const std::string& parameter);
  /// The key of a new element of one of its lists.
  std::string append(const std::string& list);
  double fixed_value(const std::string& parameter, std::optional<double> otherwise = {});

  OptFile* file_;
  const OptParticles* table_;
  std::map<std::string, std::map<std::string, std::string>> names_;  // By particle and shape.
};

}  // namespace recharm
