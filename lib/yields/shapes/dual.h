/// \file
/// Forward automatic differentiation for the shapes of a yield fit.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace recharm::tagging {

/// A number with its exact derivatives by the parameters of one shape.
struct Dual {
  static constexpr std::size_t most_parameters = 10;

  double value = 0;
  std::array<double, most_parameters> slopes{};

  Dual(double constant = 0) : value(constant) {}

  /// f of this number, given f and f' at its value.
  Dual mapped(double f, double slope) const {
    Dual result(f);
    for (std::size_t i = 0; i < most_parameters; ++i) result.slopes[i] = slope * slopes[i];
    return result;
  }
  /// The same for a function of this number and `other`.
  Dual mapped(double f, double slope, const Dual& other, double other_slope) const {
    Dual result = mapped(f, slope);
    for (std::size_t i = 0; i < most_parameters; ++i) {
      result.slopes[i] += other_slope * other.slopes[i];
    }
    return result;
  }

  friend Dual operator+(const Dual& a, const Dual& b) {
    return a.mapped(a.value + b.value, 1, b, 1);
  }
  friend Dual operator-(const Dual& a, const Dual& b) {
    return a.mapped(a.value - b.value, 1, b, -1);
  }
  friend Dual operator*(const Dual& a, const Dual& b) {
    return a.mapped(a.value * b.value, b.value, b, a.value);
  }
  friend Dual operator/(const Dual& a, const Dual& b) {
    const double ratio = a.value / b.value;
    return a.mapped(ratio, 1 / b.value, b, -ratio / b.value);
  }
  friend Dual exp(const Dual& x) {
    const double power = std::exp(x.value);
    return x.mapped(power, power);
  }
  friend Dual log(const Dual& x) { return x.mapped(std::log(x.value), 1 / x.value); }
  friend Dual sqrt(const Dual& x) {
    const double root = std::sqrt(x.value);
    return x.mapped(root, 0.5 / root);
  }
};

inline double standard_normal(double z) {
  return std::exp(-z * z / 2) * (std::numbers::inv_sqrtpi / std::numbers::sqrt2);
}

inline Dual normal_density(double x, const Dual& mean, const Dual& sigma) {
  const double z = (x - mean.value) / sigma.value;
  const double f = standard_normal(z) / sigma.value;
  return mean.mapped(f, f * z / sigma.value, sigma, f * (z * z - 1) / sigma.value);
}

}  // namespace recharm::tagging
