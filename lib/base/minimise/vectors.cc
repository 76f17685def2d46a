#include "lib/base/minimise/vectors.h"

#include <algorithm>
#include <numeric>

#include <Eigen/Core>

namespace recharm::fitting {

// Eigen would order the sum by the width of the processor's vectors, and so change its last digits.
double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Vector add(Vector a, double factor, const Vector& b) {
  using Eigen::VectorXd;
  VectorXd::Map(a.data(), std::ssize(a)) += factor * VectorXd::Map(b.data(), std::ssize(a));
  return a;
}

Vector product(const Matrix& matrix, const Vector& a) {
  Vector result(matrix.size());
  std::ranges::transform(matrix, result.begin(), [&](const Vector& row) { return dot(row, a); });
  return result;
}

}  // namespace recharm::fitting
