/// \file
/// Adds a line shape to those that a model file can name.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/dynamics/barrier.h"

namespace recharm {

/// A number that a line shape takes from its particle in the model file. It becomes a parameter of
/// the model, which a fit can free. `mass` and `width` default to those of the particle table.
struct LineShapeConstant {
  std::string name;
  std::string unit;  ///< A power of `GeV`, as `GeV^-1`, or `rad`, or empty.
};

/// Gives one of a line shape's constants, or `radius`, in powers of GeV and in radians.
/// \throws InputError for any other name
using LineShapeConstants = std::function<Real(std::string_view name)>;

struct OwnLineShape {
  /// As `my_group/gaussian`. The slash keeps it apart from the names of any release.
  std::string name;
  std::string meaning;  ///< One line, which `recharm model` shows.
  std::vector<LineShapeConstant> constants;
  /// Without the barrier of the vertex. It is called when the model is built, not for each event.
  std::function<Complex(const TwoBodyDecay&, const LineShapeConstants&)> formula;
  /// If not, a decay into more bodies may use it, and gives the formula `s` alone.
  bool needs_two_daughters = true;
  /// Whether events should be drawn round the particle's mass and width. No result is biased by it.
  bool has_peak = true;
};

/// An object of this type at file scope adds its line shape to the program that links it.
/// A mistake in the shape is an InputError, once a model is read.
struct AddedLineShape {
  /// \throws std::logic_error if a model has been read already
  explicit AddedLineShape(OwnLineShape shape);
};

}  // namespace recharm
