/// \file
/// Arithmetic that is recorded as a formula, to be run later over many events.
#pragma once

#include <cstddef>
#include <memory>
#include <set>

namespace recharm {

struct Node;

/// A real formula in the columns of an event and the parameters of a model.
///
/// It is written as arithmetic on numbers is. With constants alone it is that arithmetic:
/// `sqrt(Real(4)).value()` is 2. Otherwise it records the operations, to be run over
/// many events. So one function serves a single point and a million:
///
///     Real barrier(const Real& z) { return 1 / sqrt(1 + z); }
///
/// A formula never changes once made. Copies are cheap, and may be used from any thread.
class Real {
 public:
  Real(double constant = 0) : constant_(constant) {}

  /// Column `index` of the table that the formula is run on, such as Events::momenta.
  static Real input(std::size_t index);
  /// Element `index` of the parameters that it is run with.
  static Real parameter(std::size_t index);

  bool is_constant() const { return node_ == nullptr; }
  bool equals(double constant) const { return is_constant() && constant_ == constant; }
  /// \throws std::logic_error unless it is a constant
  double value() const;

  Real& operator+=(const Real& term);
  Real& operator*=(const Real& factor);

  /// \cond
  // The library's own, and no part of its interface.
  explicit Real(Node node);
  // Its last operation; nullptr for a constant.
  const Node* node() const { return node_.get(); }
  /// \endcond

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
/// This and the following are those of `<cmath>` for every argument, so `log(-1)` is NaN.
Real abs(const Real& x);
Real sqrt(const Real& x);
Real log(const Real& x);
Real exp(const Real& x);
Real sin(const Real& x);
Real cos(const Real& x);
Real atan(const Real& x);
/// If one of the two is NaN, this and max() may give either.
Real min(const Real& a, const Real& b);
Real max(const Real& a, const Real& b);
/// `then` where `condition` is above zero, and elsewhere `otherwise`.
Real if_positive(const Real& condition, const Real& then, const Real& otherwise);

/// The indices of the parameters that a formula depends on.
std::set<std::size_t> parameters_of(const Real& formula);

}  // namespace recharm
