/// \file
/// The values of eta, and the textbook formulas for numbers with independent, symmetric errors.
#pragma once

#include <cmath>
#include <vector>

#include "validation/by_hand.h"

namespace recharm::validation::by_hand {

struct Measured {
  double value = 0;
  double error = 0;
};

/// `factor` times a / b.
inline Measured quotient(double factor, const Measured& a, const Measured& b) {
  const double value = factor * a.value / b.value;
  return {value, value * std::hypot(a.error / a.value, b.error / b.value)};
}

inline double sigmas_between(const Measured& a, const Measured& b) {
  return std::abs(a.value - b.value) / std::hypot(a.error, b.error);
}

inline Measured weighted_mean(const std::vector<Measured>& items) {
  double weights = 0;
  double sum = 0;
  for (const auto& [value, error] : items) {
    weights += 1 / square(error);
    sum += value / square(error);
  }
  return {sum / weights, 1 / std::sqrt(weights)};
}

/// From Table 2 of arXiv:2503.02196.
inline const Measured semileptonic =
    quotient(0.75, {19.5, std::hypot(1.9, 5.2)}, {71.8, std::hypot(2.3, 23.9)});

// Table 3 and section IV of arXiv:1801.09582.
inline constexpr Measured cleo_plus{1.16, 0.42};
inline constexpr Measured reanalysis{0.45, 0.32};
inline constexpr Measured cleo_minus{0.11, 0.06};
inline constexpr Measured besiii{0.19, 0.10};
inline constexpr Measured lhcb_as_printed{0.10, 0.03};
inline constexpr Measured belle_fixed{0.45, 0.05};
inline constexpr Measured belle_free{0.30, 0.04};
inline constexpr Measured accmor{0.38, 0.13};

/// With the two waves before its Eq. (17) added as fractions.
inline const Measured lhcb =
    quotient(0.75, {27.08 + 3.47, std::hypot(std::hypot(0.64, 2.82), std::hypot(0.17, 0.31))},
             {96.3, std::hypot(1.64, 6.61)});

/// The four values that enter every average, followed by `others`.
inline std::vector<Measured> values_with(const std::vector<Measured>& others) {
  std::vector<Measured> items{semileptonic, cleo_minus, besiii, accmor};
  items.insert(items.end(), others.begin(), others.end());
  return items;
}

inline double mean_with(const std::vector<Measured>& others) {
  return weighted_mean(values_with(others)).value;
}

}  // namespace recharm::validation::by_hand
