/// \file
/// Helicity angles. They are made from invariants, so the momenta may be in any one frame.
#pragma once

#include <algorithm>
#include <cmath>

#include "lib/amplitudes/kinematics/four_vector.h"

namespace recharm {

template <typename T>
struct Angle {
  T cosine{};
  T sine{};
};

/// The product of the lengths of two space-like vectors. Its floor makes the cosine 0, and not NaN,
/// where one of them vanishes and there is no angle.
template <typename T>
T product_of_lengths(const FourVector<T>& a, const FourVector<T>& b) {
  using std::max;
  using std::sqrt;
  return sqrt(max(mass_squared(a) * mass_squared(b), T(1e-40)));
}

/// `x` within -1 and 1, which rounding can leave.
template <typename T>
T within_one(const T& x) {
  using std::max;
  using std::min;
  return max(min(x, T(1)), T(-1));
}

/// The angle of `daughter` in the rest frame of `system`, from the direction in which `system`
/// flies in the rest frame of `parent`. It lies between 0 and pi.
/// With d and P the parts of `daughter` and `parent` that are transverse() to `system`,
/// \f$\cos\theta = d\cdot P/\sqrt{d^2 P^2}\f$.
template <typename T>
Angle<T> helicity_angle(const FourVector<T>& daughter, const FourVector<T>& system,
                        const FourVector<T>& parent) {
  using std::sqrt;
  const FourVector<T> direction = transverse(daughter, system);
  // The parent recedes along the opposite direction, and the metric gives a second minus sign.
  const FourVector<T> backwards = transverse(parent, system);
  const T cosine = within_one(dot(direction, backwards) / product_of_lengths(direction, backwards));
  return {cosine, sqrt(1 - cosine * cosine)};
}

/// The azimuth from `first` to `second`, right-handed about the direction of `system` in the rest
/// frame of `parent`. It is 0 when their transverse momenta are parallel, and parity reverses it.
/// With the unit vectors \f$\hat a\f$ and \f$\hat b\f$ of those momenta, and \f$\hat z\f$ along
/// `system`, \f$\cos\chi = \hat a\cdot\hat b\f$ and
/// \f$\sin\chi = \hat z\cdot(\hat a\times\hat b)\f$.
template <typename T>
Angle<T> azimuth_between(const FourVector<T>& first, const FourVector<T>& second,
                         const FourVector<T>& system, const FourVector<T>& parent) {
  using std::max;
  using std::sqrt;
  const FourVector<T> along = transverse(system, parent);
  const FourVector<T> axis = (1 / sqrt(max(-mass_squared(along), T(1e-30)))) * along;
  const auto across = [&](const FourVector<T>& p) {
    return transverse(p, parent) + dot(p, axis) * axis;
  };
  const FourVector<T> a = across(first);
  const FourVector<T> b = across(second);
  const T lengths = product_of_lengths(a, b);
  return {within_one(-dot(a, b) / lengths),
          within_one(dot(cross(parent, a, b), axis) / (lengths * sqrt(mass_squared(parent))))};
}

/// From -pi to pi.
template <typename T>
T in_radians(const Angle<T>& angle) {
  using std::atan;
  using std::max;
  // The half-angle formula, with 1 + cosine written so that nothing cancels near pi. The floors
  // make it pi and not 0 for a cosine of -1.
  const T forward = max(angle.cosine, T(0));
  const T backward = forward - angle.cosine;
  const T one_plus_cosine = 2 * forward + angle.sine * angle.sine / (1 + forward + backward);
  const T half_tangent = (angle.sine + 1e-100 * backward) / max(one_plus_cosine, T(1e-200));
  return 2 * atan(half_tangent);
}

}  // namespace recharm
