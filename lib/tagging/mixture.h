/// \file
/// The model of a yield fit: a sum of shapes, each with its yield.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lib/tagging/shape.h"

namespace recharm::tagging {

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
  const std::vector<Component>& components() const { return components_; }

  /// All parameters. The components start with equal shares of `events`. On each axis, the shapes
  /// that seek a peak take the guesses in turn, from number `first` on.
  std::vector<Unknown> unknowns(double events, const std::vector<PeakGuess>& guesses,
                                std::size_t first) const;
  /// Whether this parameter belongs to a shape that Shape::is_peaked().
  bool is_of_peak(std::size_t parameter) const;

  /// Comes before expected().
  void set(const Vector& point);
  /// The events of one component in `cell`, or their density. Adds its derivatives to `gradient`.
  double expected(std::size_t component, const Cell& cell, Vector& gradient);
  double expected(std::size_t component, const Cell& cell);
  /// The same for all components together.
  double expected(const Cell& cell);

 private:
  Dual share_of(const Factor& factor, Cell cell);

  Axes axes_;
  std::vector<NamedShape> shapes_;
  std::vector<Component> components_;
  std::vector<std::size_t> offsets_;  // Of each shape's parameters, and then their end.
  Vector point_;
  std::vector<Dual> norms_;
};

}  // namespace recharm::tagging
