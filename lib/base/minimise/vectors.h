/// \file
/// Arithmetic on plain vectors. Eigen stays out of the headers, since it is slow to compile.
#pragma once

#include <cmath>

#include "lib/base/minimise/objective.h"

namespace recharm::fitting {

/// Over the elements of `a`; `b` may be longer.
double dot(const Vector& a, const Vector& b);
inline double norm(const Vector& a) { return std::sqrt(dot(a, a)); }

/// a + factor * b.
Vector add(Vector a, double factor, const Vector& b);
inline Vector subtract(const Vector& a, const Vector& b) { return add(a, -1, b); }

Vector product(const Matrix& matrix, const Vector& a);

/// \f$a^T M a\f$.
inline double quadratic_form(const Matrix& matrix, const Vector& a) {
  return dot(a, product(matrix, a));
}

}  // namespace recharm::fitting
