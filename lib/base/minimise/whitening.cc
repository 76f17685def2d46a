#include "lib/base/minimise/whitening.h"

#include <cmath>
#include <utility>

namespace recharm::fitting {
namespace {

// Rounding alone leaves about 1e-16 of the variance of a row that is fully correlated.
constexpr double least_own_variance = 1e-12;

// The rows of L up to the diagonal, for as long as they have a variance of their own. Eigen and GSL
// would only say that the matrix fails, and a message has to name the row.
Matrix cholesky_factor(const Matrix& correlations) {
  Matrix lower;
  for (std::size_t i = 0; i < correlations.size(); ++i) {
    Vector row;
    row.reserve(i + 1);
    for (std::size_t j = 0; j < i; ++j) {
      row.push_back((correlations[i][j] - dot(row, lower[j])) / lower[j][j]);
    }
    const double own_variance = correlations[i][i] - dot(row, row);
    if (!(own_variance > least_own_variance)) break;
    row.push_back(std::sqrt(own_variance));
    lower.push_back(std::move(row));
  }
  return lower;
}

}  // namespace

Matrix whitening_matrix(const Matrix& correlations) {
  const Matrix lower = cholesky_factor(correlations);
  Matrix inverse(lower.size(), Vector(correlations.size(), 0.0));
  for (std::size_t i = 0; i < lower.size(); ++i) {
    Vector& row = inverse[i];
    row[i] = 1;
    for (std::size_t j = 0; j < i; ++j) {
      const double factor = lower[i][j];
      for (std::size_t k = 0; k <= j; ++k) row[k] -= factor * inverse[j][k];
    }
    for (double& element : row) element /= lower[i][i];
  }
  return inverse;
}

}  // namespace recharm::fitting
