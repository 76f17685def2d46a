#include "lib/amplitudes/kinematics/dalitz_plot.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "lib/amplitudes/kinematics/angles.h"

namespace recharm {
namespace {

// A daughter of a pair and the third daughter, in the frame of that pair.
struct PairFrame {
  double energy = 0;
  double momentum = 0;
  double third_energy = 0;
  double third_momentum = 0;
};

PairFrame pair_frame(const DalitzPlot& plot, std::size_t daughter, std::size_t third, double s) {
  const double own = std::pow(plot.masses[daughter], 2);
  const double partner = std::pow(plot.masses[3 - daughter - third], 2);
  const double other = std::pow(plot.masses[third], 2);
  const double energy = (s + own - partner) / (2 * std::sqrt(s));
  const double third_energy = (plot.parent * plot.parent - s - other) / (2 * std::sqrt(s));
  return {energy, std::sqrt(std::max(0.0, energy * energy - own)), third_energy,
          std::sqrt(std::max(0.0, third_energy * third_energy - other))};
}

// Of the angle between the first and the third daughter. It is 0 where there is no angle.
double cosine_at(const DalitzPlot& plot, const DalitzPoint& point) {
  const auto [low, high] = plot.range(1, 2, point[2]);
  return high > low ? within_one((high + low - 2 * point[1]) / (high - low)) : 0;
}

}  // namespace

double DalitzPlot::sum() const {
  double total = parent * parent;
  for (const double mass : masses) total += mass * mass;
  return total;
}

Interval DalitzPlot::range(std::size_t x) const {
  // Two massless daughters have no frame at their threshold.
  const double threshold = std::max(masses[(x + 1) % 3] + masses[(x + 2) % 3], 1e-4);
  return {threshold * threshold, std::pow(parent - masses[x], 2)};
}

Interval DalitzPlot::range(std::size_t y, std::size_t x, double s) const {
  const std::size_t daughter = 3 - x - y;
  const PairFrame frame = pair_frame(*this, daughter, x, s);
  const double middle = std::pow(masses[daughter], 2) + std::pow(masses[x], 2) +
                        2 * frame.energy * frame.third_energy;
  const double half = 2 * frame.momentum * frame.third_momentum;
  return {middle - half, middle + half};
}

DalitzPoint DalitzPlot::within(DalitzPoint point, std::size_t x, std::size_t y) const {
  const auto bring = [](double& s, const Interval& to) {
    s = std::max(to.low, std::min(s, to.high));
  };
  bring(point.at(x), range(x));
  bring(point.at(y), range(y, x, point.at(x)));
  point.at(3 - x - y) = sum() - point.at(x) - point.at(y);
  return point;
}

std::vector<FourVector<double>> DalitzPlot::momenta(const DalitzPoint& point) const {
  const PairFrame frame = pair_frame(*this, 0, 2, point[2]);
  const double cosine = cosine_at(*this, point);
  const double x = frame.momentum * std::sqrt(1 - cosine * cosine);
  const double z = frame.momentum * cosine;
  return {{frame.energy, x, 0, z},
          {std::sqrt(point[2]) - frame.energy, -x, 0, -z},
          {frame.third_energy, 0, 0, frame.third_momentum}};
}

SquarePoint DalitzPlot::in_square(const DalitzPoint& point) const {
  const double least = std::sqrt(range(2).low);
  const double share = (std::sqrt(point[2]) - least) / (std::sqrt(range(2).high) - least);
  return {std::acos(within_one(2 * share - 1)) / std::numbers::pi,
          std::acos(cosine_at(*this, point)) / std::numbers::pi};
}

DalitzPoint DalitzPlot::from_square(const SquarePoint& point) const {
  const auto between = [](double low, double high, double prime) {
    return std::lerp(low, high, (1 + std::cos(std::numbers::pi * prime)) / 2);
  };
  const double s12 =
      std::pow(between(std::sqrt(range(2).low), std::sqrt(range(2).high), point.m_prime), 2);
  const auto [low, high] = range(1, 2, s12);
  const double s13 = between(high, low, point.theta_prime);
  return {sum() - s12 - s13, s13, s12};
}

}  // namespace recharm
