#include "lib/amplitudes/codegen/product.h"

namespace recharm {

Product::Product(const Complex& factor) {
  if (!factor.re.equals(1) || !factor.im.equals(0)) factors.push_back(factor);
}

Complex Product::value() const {
  Complex phased = 1;
  Real size = 1;
  for (const Complex& factor : factors) {
    if (factor.im.equals(0)) {
      size *= factor.re;
    } else {
      phased = phased * factor;
    }
  }
  return phased * Complex(size);
}

Product operator*(Product a, const Product& b) {
  a.factors.insert(a.factors.end(), b.factors.begin(), b.factors.end());
  return a;
}

}  // namespace recharm
