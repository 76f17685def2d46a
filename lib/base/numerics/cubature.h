/// \file
/// Points of the unit cube on which to integrate, from GSL.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "lib/base/numerics/columns.h"

namespace recharm {

/// Sobol's sequence, whose points fill the cube more evenly than random ones do.
class SobolPoints {
 public:
  /// \throws NumericalError for more than 40 dimensions
  SobolPoints(std::size_t dimensions, std::size_t count);

  /// Fills each row of `points`, from point `first` on, with the binary digits of each coordinate
  /// flipped where those of `shift` are 1. With a random shift each point is uniform and the set
  /// stays even: a mean over it is unbiased, and several shifts give its error.
  void fill(std::size_t first, std::span<const double> shift, Columns& points) const;

 private:
  std::vector<std::vector<std::uint32_t>> digits_;  // By dimension.
};

/// The positions and the weights of a Gauss-Legendre rule on the unit interval.
std::vector<std::pair<double, double>> gauss_legendre(std::size_t order);

/// A product of Gauss-Legendre rules on the unit square. The weights add up to 1.
struct SquareRule {
  Columns points;
  std::vector<double> weights;

  /// The points with a third column of `constant`, such as the mass at which a Dalitz plot is taken.
  Columns points_with(double constant) const;
};

SquareRule gauss_legendre_square(std::size_t first_order, std::size_t second_order);

}  // namespace recharm
