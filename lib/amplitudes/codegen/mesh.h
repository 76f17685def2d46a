/// \file
/// Interpolation of line shapes, on cells that are small where they vary fast.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

/// Cells along one variable. In each, a function is stood in for by the polynomial through its
/// values at `order` Gauss-Legendre nodes.
///
/// *Curves* are a Program of that variable alone, whose results are the real and imaginary parts
/// of complex functions. The *miss* of a curve f in a cell is how far the polynomials of f and of
/// \f$|f|^2\f$ are off at the ends of the cell, where they are worst. It is relative to their
/// largest size in the cell, or to a thousandth of the largest \f$|f|\f$ anywhere.
class Mesh {
 public:
  static constexpr std::size_t order = 8;

  /// Halves cells until no curve misses by more than `tolerance`. Nothing if that takes too many,
  /// as it does for a pole or a jump.
  static std::optional<Mesh> fitted_to(const std::vector<Program>& curves, const Interval& range,
                                       double tolerance);

  std::size_t cell_count() const { return edges_.size() - 1; }
  std::size_t node_count() const { return order * cell_count(); }
  Interval range() const { return {edges_.front(), edges_.back()}; }

  struct Place {
    std::size_t cell = 0;
    double share = 0;  ///< From 0 to 1 across the cell.
  };
  /// Beyond the range, it is that in the nearest cell.
  Place place_of(double x) const;

  /// The curves at the nodes, cell by cell. Their values at the edges follow.
  Columns values_of(const Program& curves) const { return curves(points_); }
  /// The largest miss in each cell. It is infinite for values that are not finite.
  std::vector<double> misses(const Columns& values) const;

  /// What the value at each node of a cell counts for at a Place::share.
  static std::vector<Real> basis(const Real& share);

 private:
  explicit Mesh(std::vector<double> edges);

  std::vector<double> edges_;
  Columns points_;
  // For each of so many equal bins, the cell from which a search sets out.
  static constexpr std::size_t bins = 2048;
  double bins_per_unit_ = 0;
  std::vector<std::uint16_t> first_cells_;
};

}  // namespace recharm
