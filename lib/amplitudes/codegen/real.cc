#include "lib/amplitudes/codegen/real.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <unordered_set>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/node.h"
#include "lib/amplitudes/codegen/table.h"

namespace recharm {

Real::Real(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

Real Real::input(std::size_t index) { return Real(Node{Operation::input, {}, index}); }
Real Real::parameter(std::size_t index) { return Real(Node{Operation::parameter, {}, index}); }

double Real::value() const {
  if (!is_constant()) throw std::logic_error("only a constant formula has a value");
  return constant_;
}

Real& Real::operator+=(const Real& term) { return *this = *this + term; }
Real& Real::operator*=(const Real& factor) { return *this = *this * factor; }

Real operator-(const Real& x) { return -1 * x; }

Real operator+(const Real& a, const Real& b) {
  if (a.is_constant() && b.is_constant()) return a.value() + b.value();
  if (a.equals(0)) return b;
  return b.equals(0) ? a : Real(Node{Operation::add, {a, b}});
}

Real operator-(const Real& a, const Real& b) {
  if (a.is_constant() && b.is_constant()) return a.value() - b.value();
  return b.equals(0) ? a : Real(Node{Operation::subtract, {a, b}});
}

Real operator*(const Real& a, const Real& b) {
  if (a.is_constant() && b.is_constant()) return a.value() * b.value();
  if (a.equals(0) || b.equals(0)) return 0;
  if (a.equals(1)) return b;
  return b.equals(1) ? a : Real(Node{Operation::multiply, {a, b}});
}

Real operator/(const Real& a, const Real& b) {
  if (a.is_constant() && b.is_constant()) return a.value() / b.value();
  return a.equals(0) ? a : Real(Node{Operation::divide, {a, b}});
}

Real square(const Real& x) { return x * x; }

Real power(const Real& x, int exponent) {
  Real product = 1;
  for (int i = 0; i < exponent; ++i) product *= x;
  return product;
}

// Quadratures call abs(), sqrt() and max() on plain numbers, millions of times.
Real abs(const Real& x) {
  return x.is_constant() ? std::abs(x.value()) : recorded({Operation::absolute, {x}});
}
Real sqrt(const Real& x) {
  return x.is_constant() ? std::sqrt(x.value()) : recorded({Operation::square_root, {x}});
}
Real log(const Real& x) { return recorded({Operation::logarithm, {x}}); }
Real exp(const Real& x) { return recorded({Operation::exponential, {x}}); }
Real sin(const Real& x) { return recorded({Operation::sine, {x}}); }
Real cos(const Real& x) { return recorded({Operation::cosine, {x}}); }
Real atan(const Real& x) { return recorded({Operation::arctangent, {x}}); }
Real min(const Real& a, const Real& b) { return recorded({Operation::minimum, {a, b}}); }
Real max(const Real& a, const Real& b) {
  if (a.is_constant() && b.is_constant()) return std::max(a.value(), b.value());
  return recorded({Operation::maximum, {a, b}});
}

Real if_positive(const Real& condition, const Real& then, const Real& otherwise) {
  if (condition.is_constant()) return condition.value() > 0 ? then : otherwise;
  return Real(Node{Operation::if_positive, {condition, then, otherwise}});
}

std::set<std::size_t> parameters_of(const Real& formula) {
  std::set<std::size_t> found;
  std::unordered_set<const Node*> seen;
  for (std::vector<const Node*> waiting{formula.node()}; !waiting.empty();) {
    const Node* node = waiting.back();
    waiting.pop_back();
    if (node == nullptr || !seen.insert(node).second) continue;
    if (node->operation == Operation::parameter) found.insert(node->index);
    if (node->table)
      found.insert(node->table->parameters().begin(), node->table->parameters().end());
    for (const Real& argument : node->arguments) waiting.push_back(argument.node());
  }
  return found;
}

}  // namespace recharm
