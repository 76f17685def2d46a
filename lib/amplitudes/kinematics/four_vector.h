/// \file
/// Four-vectors in GeV, with the metric (+,-,-,-). `T` is `double` for one event, and Real for a
/// formula that holds for every event.
#pragma once

#include <cmath>

namespace recharm {

/// Contravariant components.
template <typename T>
struct FourVector {
  T e{};
  T x{};
  T y{};
  T z{};

  friend FourVector operator+(const FourVector& a, const FourVector& b) {
    return {a.e + b.e, a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend FourVector operator-(const FourVector& a, const FourVector& b) {
    return {a.e - b.e, a.x - b.x, a.y - b.y, a.z - b.z};
  }
  friend FourVector operator*(const T& factor, const FourVector& a) {
    return {factor * a.e, factor * a.x, factor * a.y, factor * a.z};
  }
};

template <typename T>
T dot(const FourVector<T>& a, const FourVector<T>& b) {
  return a.e * b.e - a.x * b.x - a.y * b.y - a.z * b.z;
}

template <typename T>
T mass_squared(const FourVector<T>& p) {
  return dot(p, p);
}

/// The image under parity: the three-momentum reversed.
template <typename T>
FourVector<T> mirrored(const FourVector<T>& p) {
  return {p.e, -p.x, -p.y, -p.z};
}

/// \f$v - p\,(v\cdot p)/p^2\f$, which is the spatial part of `v` in the rest frame of `p`.
template <typename T>
FourVector<T> transverse(const FourVector<T>& v, const FourVector<T>& p) {
  return v - (dot(v, p) / mass_squared(p)) * p;
}

/// The vector \f$w\f$ for which \f$w\cdot v = \det(p, v, a, b)\f$, with the components in the
/// order (E, x, y, z). In the rest frame of `p` it is \f$-m\,\vec a\times\vec b\f$.
template <typename T>
FourVector<T> cross(const FourVector<T>& p, const FourVector<T>& a, const FourVector<T>& b) {
  const T yz = a.y * b.z - a.z * b.y;
  const T zx = a.z * b.x - a.x * b.z;
  const T xy = a.x * b.y - a.y * b.x;
  const T ex = a.e * b.x - a.x * b.e;
  const T ey = a.e * b.y - a.y * b.e;
  const T ez = a.e * b.z - a.z * b.e;
  return {-(p.x * yz + p.y * zx + p.z * xy), p.y * ez - p.z * ey - p.e * yz,
          p.z * ex - p.x * ez - p.e * zx, p.x * ey - p.y * ex - p.e * xy};
}

/// `v` as it is seen from the rest frame of `frame`, reached by a boost with no rotation.
/// `frame` must have a mass.
template <typename T>
FourVector<T> in_rest_frame(const FourVector<T>& v, const FourVector<T>& frame) {
  using std::sqrt;
  const T mass = sqrt(mass_squared(frame));
  const T energy = dot(v, frame) / mass;
  const T shift = (v.e + energy) / (frame.e + mass);
  return {energy, v.x - shift * frame.x, v.y - shift * frame.y, v.z - shift * frame.z};
}

}  // namespace recharm
