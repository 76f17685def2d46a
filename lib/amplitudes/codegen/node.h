/// \file
/// The operations that a Real records, for code that walks a formula.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "lib/amplitudes/codegen/real.h"

namespace recharm {

class Table;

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
  kinked,  ///< It is a, and no Program has it as a step.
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
  std::shared_ptr<const Table> table;
};

/// The result of an operation on the numbers `a`, `b` and `c`.
/// \throws std::logic_error for an input, a parameter, a look-up or a fused operation
double calculate(Operation operation, double a, double b, double c);

/// \throws std::logic_error if there are too few
double parameter_among(std::span<const double> parameters, std::size_t index);

/// The formula that ends in `node`, or its value if all arguments are constants.
Real recorded(Node node);

}  // namespace recharm
