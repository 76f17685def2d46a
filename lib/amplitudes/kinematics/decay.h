/// \file
/// The names and masses of a parent and its daughters.
#pragma once

#include <string>
#include <vector>

#include "lib/base/io/transformed.h"

namespace recharm {

/// A particle, as far as kinematics needs to know it.
struct Body {
  std::string name;
  double mass = 0;  ///< In GeV.
};

/// A parent and its final state. The order of the daughters is that of the momenta in an event.
struct Decay {
  Body parent;
  std::vector<Body> daughters;

  std::vector<double> masses() const { return transformed(daughters, &Body::mass); }
};

/// As a model file writes it: `D0 -> K- pi+ pi0`.
inline std::string to_string(const Decay& decay) {
  std::string text = decay.parent.name + " ->";
  for (const Body& daughter : decay.daughters) text.append(" ").append(daughter.name);
  return text;
}

}  // namespace recharm
