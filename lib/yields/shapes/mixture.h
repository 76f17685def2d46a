/// \file
/// The model of a yield fit: a sum of shapes, each with its yield.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lib/yields/shapes/shape.h"

namespace recharm::yields {

/// The expected events \f$\sum_k N_k f_k\f$, where each f is normalised within the ranges.
/// Its parameters are the yields N, in the order of the components, and then those of the shapes.
class Mixture {
 public:
  struct NamedShape {
    std::string prefix;  ///< Of the names of its parameters.
    std::unique_ptr<Shape> shape;
  };
  struct Factor {
    std::size_t shape = 0;
    /// With an axis, the shape is integrated over the other.
    std::optional<std::size_t> axis;
  };
  /// One shape, or the product of one for each axis. Components may share a shape.
  struct Component {
    std::string name;
    std::vector<Factor> factors;
  };

  Mixture(Axes axes, std::vector<NamedShape> shapes, std::vector<Component> components);

  const Axes& axes() const { return axes_; }
  /// How many components it has.
  std::size_t size() const { return components_.size(); }

  /// All parameters. The components start with equal shares of `events`. On each axis, the shapes
  /// that seek a peak take the guesses in turn, from number `first` on.
  std::vector<Unknown> unknowns(double events, const std::vector<PeakGuess>& guesses,
                                std::size_t first) const;
  /// Whether this parameter belongs to a shape that Shape::is_peaked().
  bool is_of_peak(std::size_t parameter) const;
  /// The Shape::edge() of all shapes.
  std::vector<std::size_t> edges() const;
  /// The parameters of the shapes that no other components than these have.
  std::vector<std::size_t> parameters_only_of(const std::vector<std::size_t>& components) const;

  /// Comes before expected().
  void set(const Vector& point);
  /// The events of one component in `cell`, or their density. Adds its derivatives to `gradient`.
  double expected(std::size_t component, const Cell& cell, Vector& gradient);
  /// The same for all components together.
  double expected(const Cell& cell, Vector& gradient);
  double expected(const Cell& cell);

  // As in Shape, for the bins of all templates, one after the other.

  std::size_t template_bins() const;
  void pull_templates(std::span<const double> pulls);
  /// Adds `factor` times the expected() of a component to a sum.
  void add_to_sum(std::size_t component, const Cell& cell, double factor);
  /// The same for all components.
  void add_to_sum(const Cell& cell, double factor);
  enum class Norms : std::uint8_t { follow, held };
  Vector take_template_slopes(Norms norms = Norms::follow);

 private:
  Cell cell_of(const Factor& factor, Cell cell) const;
  std::array<Dual, 2> shares_of(std::size_t component, const Cell& cell);

  Axes axes_;
  std::vector<NamedShape> shapes_;
  std::vector<Component> components_;
  std::vector<std::size_t> offsets_;  // Of each shape's parameters, and then their end.
  Vector point_;
  std::vector<Dual> norms_;
  Vector by_norm_;  // The derivative of the sum by each norm.
};

}  // namespace recharm::yields
