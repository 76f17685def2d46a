/// \file
/// A complex formula that remembers its factors.
#pragma once

#include <vector>

#include "lib/amplitudes/codegen/complex.h"

namespace recharm {

/// A product whose factors stay apart, so that a fit can tell the one line shape that it moves
/// from all the rest.
struct Product {
  Product(double constant = 1) : Product(Complex(constant)) {}
  Product(const Real& factor) : Product(Complex(factor)) {}
  Product(const Complex& factor);

  /// The complex factors are multiplied first. Waves that differ only in their barriers then share
  /// that work.
  Complex value() const;

  std::vector<Complex> factors;
};

Product operator*(Product a, const Product& b);

}  // namespace recharm
