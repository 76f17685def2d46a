/// \file
/// The default constants of the line shapes.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace recharm {

/// The default constants of a line shape such as `lass` or `f0-500`, by name, in powers of GeV and
/// in radians; empty for a line shape that has none. They stand with their sources in
/// `reference_values/particles.yaml`.
const std::map<std::string, double, std::less<>>& line_shape_constants(std::string_view line_shape);

}  // namespace recharm
