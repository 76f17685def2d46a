#include "lib/yields/double_tag/count_limit.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace recharm::tagging {

double upper_limit(const Estimate& yield, double scale_error, double level) {
  const double count = std::max(yield.error * yield.error, yield.value);
  const double mode = std::max(yield.value, 0.0);
  const double at_mode = count + (mode - yield.value);
  const auto log_likelihood = [&](double s) {
    return (count > 0 ? count * std::log1p((s - mode) / at_mode) : 0) - (s - mode);
  };
  double reach = 1;
  while (log_likelihood(mode + reach) > -25) reach *= 2;

  constexpr std::size_t steps = 20'000;
  const double step = (mode + reach) / steps;
  const auto signal = [&](std::size_t i) { return (static_cast<double>(i) + 0.5) * step; };
  std::vector<double> posterior(steps);
  double total = 0;
  for (std::size_t i = 0; i < steps; ++i)
    total += posterior[i] = std::exp(log_likelihood(signal(i)));

  // A width of one step interpolates between the steps where the scale is exact.
  const auto share_below = [&](double limit) {
    const double width = std::hypot(scale_error, step / limit) * std::numbers::sqrt2;
    double sum = 0;
    for (std::size_t i = 0; i < steps; ++i)
      sum += posterior[i] * std::erfc(std::log(signal(i) / limit) / width) / 2;
    return sum / total;
  };
  double low = 0;
  double high = mode + reach;
  for (int i = 0; i < 100 && share_below(high) < level; ++i) high *= 2;
  for (int i = 0; i < 40; ++i) {
    const double middle = (low + high) / 2;
    (share_below(middle) < level ? low : high) = middle;
  }
  return high;
}

}  // namespace recharm::tagging
