/// \file
/// Lets minimise() fit complex numbers by their real and imaginary parts.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "lib/base/minimise/objective.h"

namespace recharm::fitting {

/// An objective with each free and unbounded complex number in its real and imaginary parts. They
/// take the places of its magnitude and its phase, and are turned so that the start is real.
class Cartesian final : public Objective {
 public:
  /// Both must outlive it.
  Cartesian(Objective& polar, const std::vector<Unknown>& unknowns);

  double value(const Vector& point, Vector& gradient) override;
  Matrix information(const Vector& point) override;

  std::vector<Unknown> unknowns() const;
  /// A magnitude keeps the sign of its start.
  Vector to_polar(Vector point) const;
  /// Row i holds the derivatives of polar unknown i.
  Matrix jacobian(const Vector& point) const;

 private:
  Objective* polar_;
  const std::vector<Unknown>* unknowns_;
  std::vector<std::pair<std::size_t, std::size_t>> pairs_;  // Magnitude and phase.
};

}  // namespace recharm::fitting
