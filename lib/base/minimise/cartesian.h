/// \file
/// Lets minimise() fit complex numbers by their real and imaginary parts.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/base/minimise/objective.h"

namespace recharm::fitting {

/// An objective with each free and unbounded complex number in its real and imaginary parts. They
/// take the places of its magnitude and its phase, and are turned so that the start is real.
class Cartesian final : public Objective {
 public:
  struct Pair {
    std::size_t magnitude = 0;
    std::size_t phase = 0;
  };

  /// Both must outlive it.
  Cartesian(Objective& polar, const std::vector<Unknown>& unknowns);

  double value(const Vector& point, Vector& gradient) override;
  Matrix information(const Vector& point) override;

  const std::vector<Pair>& pairs() const { return pairs_; }
  std::vector<Unknown> unknowns() const;
  /// A magnitude keeps the sign of its start.
  Vector to_polar(Vector point) const;
  /// Row i holds the derivatives of polar unknown i.
  Matrix jacobian(const Vector& point) const;

 private:
  Objective* polar_;
  const std::vector<Unknown>* unknowns_;
  std::vector<Pair> pairs_;
};

}  // namespace recharm::fitting
