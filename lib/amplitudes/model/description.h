/// \file
/// What a model tells its reader about itself. No calculation uses it.
#pragma once

#include <string>
#include <vector>

namespace recharm {

struct VertexDescription {
  std::string decay;
  std::string wave;  ///< S, P or D. Empty for a vertex with more than two daughters.
  std::vector<std::string> allowed_waves;
  std::string line_shape;  ///< Empty for the parent.
};

struct ChainDescription {
  std::string chain;
  double factor = 1;
  std::vector<VertexDescription> vertices;
};

/// A choice that the numbers depend on.
struct ConventionDescription {
  std::string subject;
  std::string choice;
  std::string meaning;
};

}  // namespace recharm
