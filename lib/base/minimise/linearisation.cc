#include "lib/base/minimise/linearisation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <gsl/gsl_linalg.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/gsl.h"

namespace recharm::fitting {
namespace {

// A singular value counts if it stands this far above the error of the derivatives behind it,
// and above a floor, since that error is only an estimate.
constexpr double margin_over_error = 100;
constexpr double least_singular_value = 1e-10;

// Of a flat direction of length 1.
constexpr double least_named_share = 1e-3;

// One term of a singular value decomposition: the matrix turns `right` into `value` times `left`.
struct SingularTerm {
  double value = 0;
  Vector left;
  Vector right;
};

std::vector<SingularTerm> decompose(const std::vector<Vector>& columns) {
  const std::size_t width = columns.size();
  const std::size_t points = columns.front().size();
  // Rows of zeros give each column a singular value even if there are fewer data points.
  const std::size_t height = std::max(points, width);
  Vector u(height * width, 0.0);
  for (std::size_t i = 0; i < points; ++i) {
    for (std::size_t j = 0; j < width; ++j) u[i * width + j] = columns[j][i];
  }
  Vector v(width * width);
  Vector values(width);
  Vector work(width);

  keep_gsl_from_aborting();
  gsl_matrix_view u_view = gsl_matrix_view_array(u.data(), height, width);
  gsl_matrix_view v_view = gsl_matrix_view_array(v.data(), width, width);
  gsl_vector_view values_view = gsl_vector_view_array(values.data(), width);
  gsl_vector_view work_view = gsl_vector_view_array(work.data(), width);
  const int status =
      gsl_linalg_SV_decomp(&u_view.matrix, &v_view.matrix, &values_view.vector, &work_view.vector);
  if (status != GSL_SUCCESS || !std::isfinite(norm(values))) {
    throw NumericalError("the fit did not converge: its derivatives could not be decomposed");
  }

  std::vector<SingularTerm> terms(width);
  for (std::size_t k = 0; k < width; ++k) {
    terms[k].value = values[k];
    for (std::size_t i = 0; i < points; ++i) terms[k].left.push_back(u[i * width + k]);
    for (std::size_t j = 0; j < width; ++j) terms[k].right.push_back(v[j * width + k]);
  }
  return terms;
}

}  // namespace

Matrix Linearisation::covariance() const {
  Matrix total(point.size(), Vector(point.size(), 0.0));
  for (const Vector& axis : axes) {
    for (std::size_t j = 0; j < point.size(); ++j) total[j] = add(total[j], axis[j], axis);
  }
  return total;
}

Linearisation linearise(const Residuals& residuals, const Vector& point) {
  Linearisation local{.point = point,
                      .residuals = residuals.at(point),
                      .jacobian = residuals.derivatives(point),
                      .step_to_minimum = Vector(point.size(), 0.0)};
  local.noise = residuals.noise(point, local.jacobian);

  const std::size_t parameters = point.size();
  std::vector<Vector> normalised(parameters, Vector(residuals.size(), 0.0));
  Vector lengths(parameters, 1.0);
  Vector errors(parameters, 0.0);
  for (std::size_t j = 0; j < parameters; ++j) {
    const Derivative& column = local.jacobian[j];
    const double length = norm(column.slope);
    if (!std::isnormal(length)) continue;
    lengths[j] = length;
    errors[j] = column.relative_error;
    normalised[j] = add(normalised[j], 1 / length, column.slope);
  }

  Vector flat_share(parameters, 0.0);
  for (const SingularTerm& term : decompose(normalised)) {
    Vector shares = term.right;
    for (double& share : shares) share = std::abs(share);
    if (term.value < std::max(least_singular_value, margin_over_error * dot(shares, errors))) {
      flat_share = add(flat_share, 1, shares);
      continue;
    }
    Vector axis = term.right;
    for (std::size_t j = 0; j < parameters; ++j) axis[j] /= lengths[j] * term.value;
    const double offset = dot(term.left, local.residuals);
    local.step_to_minimum = add(local.step_to_minimum, -offset, axis);
    local.distance = std::hypot(local.distance, offset);
    local.axes.push_back(std::move(axis));
  }
  for (std::size_t j = 0; j < parameters; ++j) {
    if (flat_share[j] > least_named_share) local.undetermined.push_back(j);
  }
  return local;
}

}  // namespace recharm::fitting
