#include "lib/base/minimise/symmetric.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include "lib/base/io/error.h"

namespace recharm::fitting {

std::vector<Axis> axes_of(const Matrix& matrix, const std::vector<std::size_t>& rows) {
  if (rows.empty()) return {};
  Vector units(matrix.size(), 1);
  for (const std::size_t i : rows) {
    if (std::isnormal(matrix[i][i])) units[i] = 1 / std::sqrt(std::abs(matrix[i][i]));
  }
  const auto size = static_cast<Eigen::Index>(rows.size());
  Eigen::MatrixXd scaled(size, size);
  for (Eigen::Index i = 0; i < size; ++i) {
    for (Eigen::Index j = 0; j < size; ++j) {
      scaled(i, j) = matrix[rows[i]][rows[j]] * units[rows[i]] * units[rows[j]];
    }
  }
  if (!scaled.allFinite()) throw NumericalError("the curvature of the likelihood is not finite");
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(scaled);

  std::vector<Axis> axes(rows.size(), {0, Vector(matrix.size()), Vector(matrix.size())});
  for (Eigen::Index k = 0; k < size; ++k) {
    axes[k].curvature = solver.eigenvalues()[k];
    for (Eigen::Index i = 0; i < size; ++i) {
      axes[k].shares[rows[i]] = solver.eigenvectors()(i, k);
      axes[k].direction[rows[i]] = solver.eigenvectors()(i, k) * units[rows[i]];
    }
  }
  return axes;
}

Matrix inverse_along(const std::vector<Axis>& axes, std::size_t size) {
  Matrix inverse = zeros(size);
  for (const auto& [curvature, shares, d] : axes) {
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < size; ++j) inverse[i][j] += d[i] * d[j] / curvature;
    }
  }
  return inverse;
}

Matrix transformed(const Matrix& matrix, const Matrix& jacobian) {
  Matrix result = zeros(jacobian.size());
  for (std::size_t i = 0; i < jacobian.size(); ++i) {
    const Vector column = product(matrix, jacobian[i]);
    for (std::size_t j = 0; j <= i; ++j) result[i][j] = result[j][i] = dot(jacobian[j], column);
  }
  return result;
}

Matrix whitening_matrix(const Matrix& correlations) {
  using Eigen::MatrixXd;
  const Eigen::Index size = std::ssize(correlations);
  const MatrixXd all = MatrixXd::NullaryExpr(
      size, size, [&](Eigen::Index i, Eigen::Index j) { return correlations[i][j]; });
  Eigen::LLT<MatrixXd> cholesky;
  const auto factorises = [&](Eigen::Index rows) {
    // Rounding alone leaves about 1e-16 of the variance of a row that is fully correlated.
    return cholesky.compute(all.topLeftCorner(rows, rows)).info() == Eigen::Success &&
           (cholesky.matrixLLT().diagonal().array().square() > 1e-12).all();
  };
  // Eigen does not say which row has failed.
  if (!factorises(size))
    factorises(*std::ranges::partition_point(std::views::iota(1L, size + 1), factorises) - 1);
  const Eigen::Index rows = cholesky.rows();
  const MatrixXd inverse = cholesky.matrixL().solve(MatrixXd::Identity(rows, rows));
  Matrix whitening;
  for (const auto& row : inverse.rowwise()) whitening.emplace_back(row.begin(), row.end());
  return whitening;
}

}  // namespace recharm::fitting
