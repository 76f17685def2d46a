/// \file
/// Complex arithmetic on formulas.
#pragma once

#include <complex>
#include <utility>

#include "lib/amplitudes/codegen/real.h"

namespace recharm {

/// A complex formula. A part that is the constant 0 costs nothing.
struct Complex {
  Complex(Real real = 0, Real imaginary = 0) : re(std::move(real)), im(std::move(imaginary)) {}
  Complex(double real) : re(real) {}

  /// \throws std::logic_error unless it is a constant
  std::complex<double> value() const { return {re.value(), im.value()}; }

  Real re;
  Real im;
};

inline Complex operator+(const Complex& a, const Complex& b) { return {a.re + b.re, a.im + b.im}; }
inline Complex operator-(const Complex& a, const Complex& b) { return {a.re - b.re, a.im - b.im}; }
inline Complex operator*(const Complex& a, const Complex& b) {
  return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

inline bool is_zero(const Complex& z) { return z.re.equals(0) && z.im.equals(0); }
/// The squared modulus.
inline Real norm(const Complex& z) { return square(z.re) + square(z.im); }
inline Complex conj(const Complex& z) { return {z.re, -z.im}; }
inline Complex inverse(const Complex& z) { return conj(z) * (1 / norm(z)); }
inline Complex polar(const Real& magnitude, const Real& phase) {
  return {magnitude * cos(phase), magnitude * sin(phase)};
}

}  // namespace recharm
