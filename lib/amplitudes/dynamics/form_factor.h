/// \file
/// A form factor with a pole in the momentum transfer.
#pragma once

namespace recharm {

/// \f$F(q^2) = F(0) / (1 - a x + b x^2)\f$ with \f$x = q^2/m^2\f$. The defaults give a single pole.
/// It is Eq. (25) of arXiv:1801.09582, where m is the mass of the D. \f$q^2\f$ is in GeV^2.
struct PoleFormFactor {
  double at_zero = 1;
  double mass = 0;  ///< In GeV.
  double a = 1;
  double b = 0;

  double operator()(double q2) const {
    const double x = q2 / (mass * mass);
    return at_zero / (1 - a * x + b * x * x);
  }
};

}  // namespace recharm
