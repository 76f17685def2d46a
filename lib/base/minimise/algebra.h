/// \file
/// Linear algebra is Eigen's. Eigen is slow to compile, so what users see holds plain vectors, and no
/// public header may include this one.
#pragma once

#include <cstddef>
#include <vector>

#include <Eigen/Core>

#include "lib/base/minimise/objective.h"

namespace recharm {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A view, through which the vector can also be changed.
inline auto as_eigen(Vector& vector) { return VectorXd::Map(vector.data(), std::ssize(vector)); }
inline auto as_eigen(const Vector& vector) {
  return VectorXd::Map(vector.data(), std::ssize(vector));
}
inline Vector to_vector(const VectorXd& vector) { return {vector.begin(), vector.end()}; }

MatrixXd to_eigen(const Matrix& rows);
Matrix to_rows(const MatrixXd& matrix);

/// \f$J M J^T\f$, which is symmetric to the last bit.
MatrixXd sandwiched(const MatrixXd& matrix, const MatrixXd& jacobian);
/// The same for one row: the variance of a number with this gradient.
double sandwiched(const Matrix& covariance, const Vector& gradient);

/// A direction in which a quadratic form has no term that mixes it with the others.
struct PrincipalAxis {
  /// An eigenvalue of the matrix once its diagonal is scaled to 1, so 1 if nothing is correlated.
  double curvature = 0;
  VectorXd shares;     ///< The eigenvector of unit length.
  VectorXd direction;  ///< The same in the units of the matrix, which gives it `curvature`.
};

/// The axes of the part of `matrix` with these rows and columns, by rising curvature. They are 0 in
/// the other rows. A row with no diagonal term keeps its unit.
/// \throws NumericalError if that part is not finite
std::vector<PrincipalAxis> principal_axes(const MatrixXd& matrix,
                                          const std::vector<std::size_t>& rows);

/// \f$L^{-1}\f$ of the Cholesky factorisation \f$R = L L^T\f$ of a symmetric correlation matrix,
/// which turns correlated pulls into independent ones.
///
/// If \f$R\f$ is not positive definite, the result has fewer rows: it ends before the first one
/// that keeps no variance of its own (less than 1e-12) once those before it are known.
MatrixXd whitening_matrix(const MatrixXd& correlations);

}  // namespace recharm
