/// \file
/// The little linear algebra that the fits share.
#pragma once

#include <cmath>
#include <numeric>
#include <vector>

#include "lib/base/minimise/objective.h"

/// Plain vectors: a fit is small, and Eigen is slow to compile.
namespace recharm::fitting {

/// Over the elements of `a`; `b` may be longer.
inline double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

inline double norm(const Vector& a) { return std::sqrt(dot(a, a)); }

/// a + factor * b.
inline Vector add(Vector a, double factor, const Vector& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] += factor * b[i];
  return a;
}

inline Vector subtract(const Vector& a, const Vector& b) { return add(a, -1, b); }

inline Vector product(const Matrix& matrix, const Vector& a) {
  Vector result;
  result.reserve(matrix.size());
  for (const Vector& row : matrix) result.push_back(dot(row, a));
  return result;
}

/// \f$a^T M a\f$.
inline double quadratic_form(const Matrix& matrix, const Vector& a) {
  return dot(a, product(matrix, a));
}

}  // namespace recharm::fitting
