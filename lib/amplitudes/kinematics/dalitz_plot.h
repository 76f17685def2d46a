/// \file
/// The Dalitz plot of three bodies. Squared masses are in GeV^2, and daughters count from 0.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "lib/amplitudes/kinematics/four_vector.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

/// The squared mass of two daughters, at the place of the third.
using DalitzPoint = std::array<double, 3>;

/// `m23sq`, `m13sq` and `m12sq`: what tables call the elements of a DalitzPoint.
inline const std::array<std::string, 3> squared_mass_names{"m23sq", "m13sq", "m12sq"};

/// A point of the square Dalitz plot, as Laura++ has it. With the limits of \f$m_{12}\f$,
/// \f$\cos\pi m' = 2\,(m_{12} - m_{min})/(m_{max} - m_{min}) - 1\f$, and \f$\pi\theta'\f$ is the
/// angle between the first and the third daughter in the frame of the first two.
struct SquarePoint {
  double m_prime = 0;
  double theta_prime = 0;
};

struct DalitzPlot {
  double parent = 0;
  std::vector<double> masses;

  /// Of the three squared masses of any point.
  double sum() const;
  /// Of element `x` of a point.
  Interval range(std::size_t x) const;
  /// Of element `y`, where element `x` is `s`.
  /// \pre `s` is in its range.
  Interval range(std::size_t y, std::size_t x, double s) const;

  /// The point with element `x` brought into its range, and then element `y`.
  DalitzPoint within(DalitzPoint point, std::size_t x, std::size_t y) const;
  /// In the frame of the first two daughters.
  /// \pre The point lies in the plot.
  std::vector<FourVector<double>> momenta(const DalitzPoint& point) const;

  SquarePoint in_square(const DalitzPoint& point) const;
  DalitzPoint from_square(const SquarePoint& point) const;
};

}  // namespace recharm
