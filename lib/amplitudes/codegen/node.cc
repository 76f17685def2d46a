#include "lib/amplitudes/codegen/node.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace recharm {

Real recorded(Node node) {
  const auto& [a, b, c] = node.arguments;
  if (!a.is_constant() || !b.is_constant() || !c.is_constant()) return Real(std::move(node));
  return calculate(node.operation, a.value(), b.value(), c.value());
}

double parameter_among(std::span<const double> parameters, std::size_t index) {
  if (index >= parameters.size()) throw std::logic_error("a parameter has no value");
  return parameters[index];
}

double calculate(Operation operation, double a, double b, double c) {
  // clang-format off
  switch (operation) {
    case Operation::absolute: return std::abs(a);
    case Operation::square_root: return std::sqrt(a);
    case Operation::logarithm: return std::log(a);
    case Operation::exponential: return std::exp(a);
    case Operation::sine: return std::sin(a);
    case Operation::cosine: return std::cos(a);
    case Operation::arctangent: return std::atan(a);
    case Operation::kinked: return a;
    case Operation::add: return a + b;
    case Operation::subtract: return a - b;
    case Operation::multiply: return a * b;
    case Operation::divide: return a / b;
    case Operation::minimum: return std::min(a, b);
    case Operation::maximum: return std::max(a, b);
    case Operation::if_positive: return a > 0 ? b : c;
    default: throw std::logic_error("this operation is not one of numbers");
  }
  // clang-format on
}

}  // namespace recharm
