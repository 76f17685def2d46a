/// \file
/// The record of a line shape, whether it is built in or a user's own. Reading, writing, checking
/// and fitting its constants all follow from that record.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/dynamics/barrier.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

/// What a line shape takes from its particle in the model file. Each number becomes a parameter of
/// the model, which a fit can free. `mass` and `width` default to those of the particle table.
struct LineShapeConstant {
  enum class Form : std::uint8_t {
    number,
    list,      ///< Any count of numbers, as `values: [1, 0.5 +- 0.1]`.
    channels,  ///< A number for each pair of particles, as `channels: {K+ K-: 0.7 GeV}`.
    decay,     ///< The chains whose rate is LineShapeConstants::three_body_rate.
    word,      ///< One of `words`, by default the first.
    pairs,     ///< Pairs of particles, as `channels: [pi+ pi-, K+ K-]`.
  };

  std::string name;
  std::string unit;  ///< A power of `GeV`, as `GeV^-1`, or `rad`, or empty.
  Form form = Form::number;
  Interval natural_bounds = unbounded;  ///< Neither a file nor a fit may leave these.
  /// The parameters of a list or of channels are called so, with 1, 2 and so on behind it.
  std::string stem = name;
  bool is_optional = false;  ///< LineShapeConstants::has tells whether it is given.
  std::vector<std::string> words;
};

struct CoupledChannel {
  Real coupling;
  double mass1 = 0;
  double mass2 = 0;
};

/// What a formula may ask of its resonance, in powers of GeV and in radians. Each function throws an
/// InputError for a constant that the record does not have in that form.
struct LineShapeConstants {
  std::function<Real(std::string_view name)> number;  ///< It also gives the `radius`.
  std::function<std::vector<Real>(std::string_view name)> list;
  std::function<std::vector<CoupledChannel>(std::string_view name)> channels;
  std::function<Real(const Real& mass)> three_body_rate;  ///< Up to a constant.
  std::function<Real()> width_radius;  ///< For a running width: 0 if that has no barrier.
  std::function<bool(std::string_view name)> has;
  std::function<std::string(std::string_view name)> word;
  /// A number or a list that no fit can move, and that so becomes no parameter.
  std::function<std::vector<double>(std::string_view name)> plain;
  std::function<std::vector<std::pair<double, double>>(std::string_view name)> pair_masses;
  std::string part;            ///< The tag in the chain, for a line shape that has parts.
  bool has_unit_area = false;  ///< Whether the model normalises its resonances.

  Real operator()(std::string_view name) const { return number(name); }
};

struct LineShape {
  /// A word of AmpGen that chooses the line shape within a chain.
  struct Tag {
    std::string word;
    bool has_barrier = true;
    bool has_barrier_in_width = true;
  };

  /// One's own is as `my_group/gaussian`. The slash keeps it apart from the names of any release.
  std::string name;
  std::string meaning;  ///< One line, which `recharm model` shows.
  std::vector<LineShapeConstant> constants;
  /// Without the barrier of the vertex. It is called when the model is built, not for each event.
  std::function<Complex(const TwoBodyDecay&, const LineShapeConstants&)> formula;
  /// If not, a decay into more bodies may use it, and gives the formula `s` alone.
  bool needs_two_daughters = true;
  /// Whether events should be drawn round the particle's mass and width. No result is biased by it.
  bool has_peak = true;
  /// If it is set, it needs two stable daughters in this wave, and a `mass` above `lowest_mass`.
  std::optional<int> stable_wave;
  double lowest_mass = 1;  ///< Over the sum of the daughters' masses.
  std::vector<Tag> tags;   ///< Only a built-in one has any.
  /// Whether a tag in the chain chooses one of its terms, which then has a coupling of its own.
  bool has_parts = false;
  /// A normalisation or a form factor, if it has any. A fit keeps it apart from `formula`.
  std::function<Real(const TwoBodyDecay&, const LineShapeConstants&)> real_factor;

  /// nullptr if it has none of this name.
  const LineShapeConstant* constant(std::string_view key) const;
};

using OwnLineShape = LineShape;

/// An object of this type at file scope adds its line shape to the program that links it.
/// A mistake in the shape is an InputError, once a model is read.
struct AddedLineShape {
  /// \throws std::logic_error if a model has been read already
  explicit AddedLineShape(OwnLineShape shape);
};

/// \throws InputError that names the shape and its mistake
void check_own_shape(const OwnLineShape& shape);

std::vector<LineShape> built_in_line_shapes();
/// Those, and then the ones that the program has added. None can be added after this is called.
/// \throws InputError for a mistake in one that was added
const std::vector<LineShape>& line_shapes();
/// \throws InputError that lists the names
const LineShape& line_shape(std::string_view name);

}  // namespace recharm
