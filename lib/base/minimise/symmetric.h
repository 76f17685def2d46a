/// \file
/// Symmetric matrices whose rows have units of their own, as Hessians and covariances do.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/base/minimise/vectors.h"

namespace recharm::fitting {

/// A direction in which a quadratic form has no term that mixes it with the others.
struct Axis {
  /// An eigenvalue of the matrix once its diagonal is scaled to 1, so 1 if nothing is correlated.
  double curvature = 0;
  Vector shares;     ///< The eigenvector of unit length.
  Vector direction;  ///< The same in the units of the matrix, which gives it `curvature`.
};

/// The axes of the part of `matrix` with these rows and columns, by rising curvature. They are 0 in
/// the other rows. A row with no diagonal term keeps its unit.
/// \throws NumericalError if that part is not finite
std::vector<Axis> axes_of(const Matrix& matrix, const std::vector<std::size_t>& rows);

/// \f$\sum d\,d^T/\lambda\f$: the inverse of a matrix with `size` rows, within these axes.
Matrix inverse_along(const std::vector<Axis>& axes, std::size_t size);

/// \f$J M J^T\f$.
Matrix transformed(const Matrix& matrix, const Matrix& jacobian);

/// \f$L^{-1}\f$ of the Cholesky factorisation \f$R = L L^T\f$ of a symmetric correlation matrix,
/// which turns correlated pulls into independent ones.
///
/// If \f$R\f$ is not positive definite, the result has fewer rows: it ends before the first one
/// that keeps no variance of its own (less than 1e-12) once those before it are known.
Matrix whitening_matrix(const Matrix& correlations);

inline Matrix zeros(std::size_t size) { return {size, Vector(size)}; }

}  // namespace recharm::fitting
