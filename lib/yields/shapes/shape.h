/// \file
/// The interface of all shapes of a yield fit.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lib/base/minimise/objective.h"
#include "lib/base/numerics/quadrature.h"
#include "lib/yields/shapes/dual.h"
#include "lib/yields/shapes/sample.h"

namespace recharm::tagging {

/// Where a peak may be, on each axis.
using PeakGuess = std::array<Peak, 2>;

/// The statistical errors of a shape that is linear in the contents of some bins. A bin's pull is the
/// change of its content over its error. Bins that have no error are left out.
class Fluctuations {
 public:
  virtual ~Fluctuations() = default;

  virtual std::size_t size() const = 0;
  /// Gives the bins these pulls, from the next Shape::set() on.
  virtual void pull(std::span<const double> pulls) = 0;
  /// Adds `factor` times Shape::at() to a sum.
  virtual void add_to_sum(const Cell& cell, double factor) = 0;
  /// The derivative of that sum by each pull. It starts a new sum.
  virtual Vector take_slopes() = 0;
};

/// A distribution in any normalisation. It keeps what it has computed, and so serves one thread.
class Shape {
 public:
  virtual ~Shape() = default;

  /// Its parameters, with their usual limits and a start that suits `guess`.
  virtual std::vector<Unknown> parameters(const PeakGuess& guess) const = 0;
  /// Whether it takes its position on `axis` from the guess.
  virtual bool seeks_peak(std::size_t /*axis*/) const { return false; }
  /// Whether a first fit should hold its parameters, until the smooth shapes have settled.
  virtual bool is_peaked() const { return false; }
  /// The parameter at which the density ends, if there is one.
  virtual std::optional<std::size_t> edge() const { return std::nullopt; }
  /// None for a formula.
  virtual Fluctuations* fluctuations() { return nullptr; }

  virtual void set(std::span<const Dual> values) = 0;
  /// The density along a side that is a point, and its integral along one that is not. It is not
  /// finite for parameters that make no sense.
  virtual Dual at(const Cell& cell) = 0;
};

/// What ends the name of a parameter: `_x` or `_y` if there are two variables.
inline std::string suffix_of(std::size_t axis, const Axes& axes) {
  return !axes[1].is_present() ? "" : axis == 0 ? "_x" : "_y";
}

}  // namespace recharm::tagging
