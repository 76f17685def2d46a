#include "lib/base/particles/line_shape_constants.h"

#include "lib/base/particles/particle_table.h"

namespace recharm {

const std::map<std::string, double, std::less<>>& line_shape_constants(
    std::string_view line_shape) {
  static const ByName<double> none;
  const auto& line_shapes = built_in_particle_table().line_shapes;
  const auto found = line_shapes.find(line_shape);
  return found == line_shapes.end() ? none : found->second;
}

}  // namespace recharm
