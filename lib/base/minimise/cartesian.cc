#include "lib/base/minimise/cartesian.h"

#include <algorithm>
#include <cmath>

#include "lib/base/minimise/valley.h"

namespace recharm::fitting {
namespace {

// The slope across a magnitude is that of the phase over the magnitude, which must not be 0/0.
constexpr double least_magnitude = 1e-60;

Matrix transposed(Matrix matrix) {
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) std::swap(matrix[i][j], matrix[j][i]);
  }
  return matrix;
}

}  // namespace

Cartesian::Cartesian(Objective& polar, const std::vector<Unknown>& unknowns)
    : polar_(&polar), unknowns_(&unknowns) {
  for (std::size_t phase = 0; phase < unknowns.size(); ++phase) {
    const std::optional<std::size_t> magnitude = unknowns[phase].phase_of;
    if (!magnitude || !is_open(unknowns[phase])) continue;
    // A magnitude that may not be negative leaves the whole plane open.
    Unknown size = unknowns.at(*magnitude);
    if (size.bounds.low == 0 && size.start >= 0) size.bounds.low = -HUGE_VAL;
    if (is_open(size)) pairs_.emplace_back(*magnitude, phase);
  }
}

double Cartesian::value(const Vector& point, Vector& gradient) {
  const double value = polar_->value(to_polar(point), gradient);
  if (!pairs_.empty()) gradient = product(transposed(jacobian(point)), gradient);
  return value;
}

Matrix Cartesian::information(const Vector& point) {
  return transformed(polar_->information(to_polar(point)), transposed(jacobian(point)));
}

std::vector<Unknown> Cartesian::unknowns() const {
  std::vector<Unknown> all = *unknowns_;
  for (const auto& [magnitude, phase] : pairs_) {
    all[magnitude].start = std::abs(all[magnitude].start);
    all[magnitude].bounds = unbounded;
    all[phase].start = 0;
  }
  return all;
}

Vector Cartesian::to_polar(Vector point) const {
  for (const auto& [magnitude, phase] : pairs_) {
    const double size = std::max(std::hypot(point[magnitude], point[phase]), least_magnitude);
    point[phase] = (*unknowns_)[phase].start + std::atan2(point[phase], point[magnitude]);
    point[magnitude] = (*unknowns_)[magnitude].start < 0 ? -size : size;
  }
  return point;
}

Matrix Cartesian::jacobian(const Vector& point) const {
  Matrix slopes = zeros(point.size());
  for (std::size_t i = 0; i < point.size(); ++i) slopes[i][i] = 1;
  const Vector polar = to_polar(point);
  for (const auto& [magnitude, phase] : pairs_) {
    const double angle = std::atan2(point[phase], point[magnitude]);
    const double sign = std::copysign(1, polar[magnitude]);
    slopes[magnitude][magnitude] = sign * std::cos(angle);
    slopes[magnitude][phase] = sign * std::sin(angle);
    slopes[phase][magnitude] = -std::sin(angle) / std::abs(polar[magnitude]);
    slopes[phase][phase] = std::cos(angle) / std::abs(polar[magnitude]);
  }
  return slopes;
}

}  // namespace recharm::fitting
