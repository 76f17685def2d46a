#include "lib/base/minimise/algebra.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include "lib/base/io/error.h"

namespace recharm {

MatrixXd to_eigen(const Matrix& rows) {
  MatrixXd matrix(std::ssize(rows), rows.empty() ? 0 : std::ssize(rows.front()));
  for (Eigen::Index i = 0; i < matrix.rows(); ++i) matrix.row(i) = as_eigen(rows[i]);
  return matrix;
}

Matrix to_rows(const MatrixXd& matrix) {
  Matrix rows(matrix.rows());
  for (Eigen::Index i = 0; i < matrix.rows(); ++i) rows[i] = to_vector(matrix.row(i));
  return rows;
}

MatrixXd sandwiched(const MatrixXd& matrix, const MatrixXd& jacobian) {
  return MatrixXd(jacobian * matrix * jacobian.transpose()).selfadjointView<Eigen::Lower>();
}

double sandwiched(const Matrix& covariance, const Vector& gradient) {
  return as_eigen(gradient).dot(to_eigen(covariance) * as_eigen(gradient));
}

std::vector<PrincipalAxis> principal_axes(const MatrixXd& matrix,
                                          const std::vector<std::size_t>& rows) {
  if (rows.empty()) return {};
  const VectorXd units = matrix.diagonal().unaryExpr(
      [](double square) { return std::isnormal(square) ? 1 / std::sqrt(std::abs(square)) : 1; });
  const MatrixXd scaled = MatrixXd(units.asDiagonal() * matrix * units.asDiagonal())(rows, rows);
  if (!scaled.allFinite()) throw NumericalError("the curvature of the likelihood is not finite");
  const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(scaled);

  std::vector<PrincipalAxis> axes;
  for (Eigen::Index k = 0; k < scaled.rows(); ++k) {
    VectorXd shares = VectorXd::Zero(matrix.rows());
    shares(rows) = solver.eigenvectors().col(k);
    axes.push_back({solver.eigenvalues()[k], shares, shares.cwiseProduct(units)});
  }
  return axes;
}

MatrixXd whitening_matrix(const MatrixXd& correlations) {
  Eigen::LLT<MatrixXd> cholesky;
  const auto factorises = [&](Eigen::Index rows) {
    // Rounding alone leaves about 1e-16 of the variance of a row that is fully correlated.
    return cholesky.compute(correlations.topLeftCorner(rows, rows)).info() == Eigen::Success &&
           (cholesky.matrixLLT().diagonal().array().square() > 1e-12).all();
  };
  // Eigen does not say which row has failed.
  if (const Eigen::Index size = correlations.rows(); !factorises(size))
    factorises(*std::ranges::partition_point(std::views::iota(1L, size + 1), factorises) - 1);
  return cholesky.matrixL().solve(MatrixXd::Identity(cholesky.rows(), cholesky.rows()));
}

}  // namespace recharm
