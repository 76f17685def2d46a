/// \file
/// The built-in line shapes that have files of their own. The published defaults of their constants
/// are data, in reference_values/line_shapes.yaml.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "lib/amplitudes/dynamics/line_shape.h"

namespace recharm {

std::vector<LineShape> flatte_shapes();
std::vector<LineShape> k_matrix_shapes();
std::vector<LineShape> spline_shapes();
/// Poles, mixing, the generalised LASS shape and non-resonant terms.
std::vector<LineShape> dalitz_shapes();

inline LineShapeConstant choice_of(std::string name, std::vector<std::string> words) {
  return {
      .name = std::move(name), .form = LineShapeConstant::Form::word, .words = std::move(words)};
}

inline LineShapeConstant list_of(std::string name, std::string unit, std::string stem) {
  return {std::move(name), std::move(unit), LineShapeConstant::Form::list, unbounded,
          std::move(stem)};
}

inline LineShapeConstant if_given(LineShapeConstant constant) {
  constant.is_optional = true;
  return constant;
}

/// \f$\sum_n c_n x^n\f$, from n = 0.
inline Real polynomial_at(const Real& x, const std::vector<Real>& coefficients) {
  Real sum = 0;
  for (std::size_t n = coefficients.size(); n-- > 0;) sum = sum * x + coefficients[n];
  return sum;
}

}  // namespace recharm
