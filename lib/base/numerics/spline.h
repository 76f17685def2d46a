/// \file
/// Interpolation between values at equal steps.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace recharm {

/// A natural cubic spline through values at equal steps, from GSL. Beyond its ends it keeps the
/// value of the end.
class Spline {
 public:
  /// \throws NumericalError for fewer than three values, one that is not finite, or an empty range
  Spline(double low, double high, const std::vector<double>& values);

  /// One that is NaN everywhere, with as many pieces as `count` values give.
  static Spline undefined(double low, double high, std::size_t count);

  double operator()(double x) const;

  /// The first derivative, which is 0 beyond the upper end. Below the lower end it keeps its value.
  Spline derivative() const;

  double low() const { return low_; }
  double step() const { return step_; }
  /// For each step, the coefficients of 1, t, t^2 and t^3, where t runs from 0 to 1. The last
  /// piece is the constant beyond the upper end.
  const std::vector<std::array<double, 4>>& pieces() const { return pieces_; }

 private:
  double low_;
  double step_;
  std::vector<std::array<double, 4>> pieces_;
};

}  // namespace recharm
