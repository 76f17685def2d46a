/// \file
/// Helicity angles. They are made from invariants, so the momenta may be in any one frame.
#pragma once

#include <cmath>

#include "lib/kinematics/four_vector.h"

namespace recharm {

template <typename T>
struct Angle {
  T cosine{};
  T sine{};
};

/// The angle of `daughter` in the rest frame of `system`, from the direction in which `system`
/// flies in the rest frame of `parent`. It lies between 0 and pi.
template <typename T>
Angle<T> helicity_angle(const FourVector<T>& daughter, const FourVector<T>& system,
                        const FourVector<T>& parent) {
  using std::abs;
  using std::sqrt;
  const FourVector<T> direction = transverse(daughter, system);
  // The parent recedes along the opposite direction, and the metric gives a second minus sign.
  const FourVector<T> backwards = transverse(parent, system);
  const T cosine =
      dot(direction, backwards) / sqrt(mass_squared(direction) * mass_squared(backwards));
  return {cosine, sqrt(abs(1 - cosine * cosine))};
}

/// The azimuth from `first` to `second`, right-handed about the direction of `system` in the rest
/// frame of `parent`. It is 0 when their transverse momenta are parallel, and parity reverses it.
template <typename T>
Angle<T> azimuth_between(const FourVector<T>& first, const FourVector<T>& second,
                         const FourVector<T>& system, const FourVector<T>& parent) {
  using std::sqrt;
  const FourVector<T> axis = transverse(system, parent);
  const FourVector<T> a = transverse(transverse(first, parent), axis);
  const FourVector<T> b = transverse(transverse(second, parent), axis);
  const T lengths = sqrt(mass_squared(a) * mass_squared(b));
  return {-dot(a, b) / lengths, dot(cross(parent, a, b), axis) /
                                    (lengths * sqrt(-mass_squared(axis) * mass_squared(parent)))};
}

}  // namespace recharm
