/// \file
/// The operations that a Real records, for code that walks a formula.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "lib/formula/real.h"
#include "lib/numerics/spline.h"

namespace recharm {

enum class Operation : std::uint8_t {
  input,
  parameter,
  // Of one argument.
  absolute,
  square_root,
  logarithm,
  exponential,
  sine,
  cosine,
  arctangent,
  look_up,
  // Of two.
  add,
  subtract,
  multiply,
  divide,
  minimum,
  maximum,
  // Of three. Only a Program makes the fused ones.
  if_positive,
  multiply_add,       ///< a b + c
  multiply_subtract,  ///< a b - c
  subtract_product,   ///< c - a b
};

constexpr std::size_t argument_count(Operation operation) {
  if (operation <= Operation::parameter) return 0;
  return operation <= Operation::look_up ? 1 : operation <= Operation::maximum ? 2 : 3;
}

struct Node {
  Operation operation = Operation::input;
  std::array<Real, 3> arguments;
  std::size_t index = 0;  ///< Of an input or a parameter.
  std::shared_ptr<const Spline> table;
};

/// The result of an operation on the numbers `a`, `b` and `c`. Only a look-up needs a `table`.
/// \throws std::logic_error for an input, a parameter or a fused operation
double calculate(Operation operation, const Spline* table, double a, double b, double c);

/// The formula that ends in `node`, or its value if all arguments are constants.
Real recorded(Node node);

Real look_up(const std::shared_ptr<const Spline>& table, const Real& x);

}  // namespace recharm
