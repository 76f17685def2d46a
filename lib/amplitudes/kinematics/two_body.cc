#include "lib/amplitudes/kinematics/two_body.h"

#include <cmath>

namespace recharm {

Real momentum_squared(const Real& s, const Real& s1, const Real& s2) {
  return (0.25 * square(s - (s1 + s2)) - s1 * s2) / s;
}

double two_body_momentum(double mass, double mass1, double mass2) {
  const double sum = mass1 + mass2;
  const double difference = mass1 - mass2;
  if (mass <= sum) return 0;
  // In factors, which keeps the digits near threshold.
  return std::sqrt((mass - sum) * (mass + sum) * (mass - difference) * (mass + difference)) /
         (2 * mass);
}

}  // namespace recharm
