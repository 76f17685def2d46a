/// \file
/// Turns correlated pulls into independent ones.
#pragma once

#include "lib/base/minimise/vectors.h"

namespace recharm::fitting {

/// \f$L^{-1}\f$ of the Cholesky factorisation \f$R = L L^T\f$ of a symmetric correlation matrix,
/// which turns correlated pulls into independent ones.
///
/// If \f$R\f$ is not positive definite, the result has fewer rows: it ends before the first one
/// that keeps no variance of its own (less than 1e-12) once those before it are known.
Matrix whitening_matrix(const Matrix& correlations);

}  // namespace recharm::fitting
