/// \file
/// Exact derivatives of formulas by their parameters.
#pragma once

#include <cstddef>
#include <unordered_map>
#include <utility>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/codegen/node.h"

namespace recharm {

/// The derivatives of formulas by one parameter, as formulas. What does not depend on the parameter
/// gives the constant 0. At a kink it is the derivative on one side.
///
/// One object differentiates what its formulas share only once.
class Differentiation {
 public:
  explicit Differentiation(std::size_t parameter) : parameter_(parameter) {}

  Real operator()(const Real& formula);
  Complex operator()(const Complex& z) { return {(*this)(z.re), (*this)(z.im)}; }

 private:
  Real of_operation(const Real& formula);
  Real of_look_up(const Table& table, const Real& x);

  std::size_t parameter_;
  // Each formula is kept with its derivative, so that its address is not used again.
  std::unordered_map<const Node*, std::pair<Real, Real>> done_;
};

}  // namespace recharm
