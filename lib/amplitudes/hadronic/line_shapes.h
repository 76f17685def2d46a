/// \file
/// The line shapes that a model can name. The formulas are those of `lib/dynamics`.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/dynamics/scalar_waves.h"
#include "lib/amplitudes/hadronic/own_line_shape.h"
#include "lib/amplitudes/hadronic/vertex.h"

namespace recharm {

/// What a line shape may ask of its resonance. Each number becomes a parameter of the model.
class ResonanceInputs {
 public:
  virtual ~ResonanceInputs() = default;

  /// `mass`, `width`, `radius`, or one of the line shape's own constants.
  virtual Real constant(std::string_view key) const = 0;
  /// The radius in a running width.
  virtual Real width_radius() const = 0;
  virtual std::vector<FlatteChannel> flatte_channels() const = 0;
  /// The rate of its three-body decay at a mass, up to a constant.
  virtual Real three_body_rate(const Real& mass) const = 0;
};

/// What a line shape needs of the decay that it is used for.
enum class Suits : std::uint8_t { any_decay, two_bodies, final_s_wave, final_p_wave };

struct LineShape {
  using Key = LineShapeConstant;

  std::string name;
  std::string meaning;  ///< With what it does below threshold.
  std::vector<Key> keys;
  Suits suits = Suits::any_decay;
  bool has_peak = true;  ///< Whether it peaks at the particle's mass, with about its width.
  /// For more than two daughters, the decay holds `s` alone.
  std::function<Complex(const TwoBodyDecay&, const ResonanceInputs&)> formula;
};

/// The built-in ones, and then those that the program has added.
/// \throws InputError for a mistake in one that was added
const std::vector<LineShape>& line_shapes();
/// \throws InputError for a mistake in it
LineShape line_shape_from(const OwnLineShape& own);
/// For line_shapes(). None can be added after it.
std::vector<LineShape> with_added_line_shapes(std::vector<LineShape> shapes);
/// \throws InputError that lists the names
const LineShape& line_shape(std::string_view name);

/// Gives a resonance the line shape of its tag in the chain, of its settings, or else the default:
/// a running width for two daughters, a constant one for more, and none for a placeholder.
/// \throws InputError if the tag is unknown, or the line shape does not suit the decay
void choose_line_shape(Vertex& vertex, std::string_view tag);

/// The value of ResonanceInputs::constant(): the model's, else the default of the line shape, else
/// that of the particle table. `radius` is the default for that key.
Setting constant_of(const Vertex& vertex, std::string_view key, const Setting& radius = {});

}  // namespace recharm
