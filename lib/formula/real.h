/// \file
/// Arithmetic that is recorded as a formula, to be run later over many events.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>

#include "lib/numerics/spline.h"

namespace recharm {

struct Node;

/// A real formula in the columns of an event and the parameters of a model.
///
/// It is written as arithmetic on numbers is. With constants alone it is that arithmetic:
/// `sqrt(Real(4)).value()` is 2. Otherwise it records the operations, and a Program runs them over
/// many events. So one function serves a single point and a million:
///
///     Real barrier(const Real& z) { return 1 / sqrt(1 + z); }
///
/// A formula never changes once made. Copies are cheap, and may be used from any thread.
class Real {
 public:
  Real(double constant = 0) : constant_(constant) {}
  explicit Real(Node node);

  /// Column `index` of the table that a Program is run on.
  static Real input(std::size_t index);
  /// Element `index` of the parameters that a Program is made with.
  static Real parameter(std::size_t index);

  bool is_constant() const { return node_ == nullptr; }
  bool equals(double constant) const { return is_constant() && constant_ == constant; }
  /// \throws std::logic_error unless it is a constant
  double value() const;
  /// Its last operation; nullptr for a constant.
  const Node* node() const { return node_.get(); }

  Real& operator+=(const Real& term);
  Real& operator*=(const Real& factor);

 private:
  double constant_ = 0;
  std::shared_ptr<const Node> node_;
};

Real operator-(const Real& x);
Real operator+(const Real& a, const Real& b);
Real operator-(const Real& a, const Real& b);
/// A constant 0 times any formula is the constant 0.
Real operator*(const Real& a, const Real& b);
Real operator/(const Real& a, const Real& b);

Real square(const Real& x);
/// For a whole `exponent` that is not negative.
Real power(const Real& x, int exponent);
Real abs(const Real& x);
Real sqrt(const Real& x);
/// For positive `x`.
Real log(const Real& x);
/// For `x` below 700.
Real exp(const Real& x);
Real sin(const Real& x);
Real cos(const Real& x);
Real atan(const Real& x);
Real min(const Real& a, const Real& b);
Real max(const Real& a, const Real& b);
/// `then` where `condition` is above zero, and elsewhere `otherwise`.
Real if_positive(const Real& condition, const Real& then, const Real& otherwise);
Real look_up(const std::shared_ptr<const Spline>& table, const Real& x);

/// The indices of the parameters that a formula depends on.
std::set<std::size_t> parameters_of(const Real& formula);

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

/// One recorded operation, for code that walks a formula.
struct Node {
  Operation operation = Operation::input;
  std::array<Real, 3> arguments;
  std::size_t index = 0;  ///< Of an input or a parameter.
  std::shared_ptr<const Spline> table;
};

/// The result of an operation on the numbers `a`, `b` and `c`. Only a look-up needs a `table`.
/// \throws std::logic_error for an input, a parameter or a fused operation
double calculate(Operation operation, const Spline* table, double a, double b, double c);

}  // namespace recharm
