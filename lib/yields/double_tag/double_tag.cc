#include "lib/yields/double_tag/double_tag.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "lib/base/io/error.h"
#include "lib/base/numerics/root.h"

namespace recharm {

Quantity mean_signal_efficiency(const std::vector<TagMode>& modes) {
  if (modes.empty()) throw InputError("a mean efficiency needs at least one tag mode");
  Quantity found;
  Quantity tags;
  for (const TagMode& mode : modes) {
    found = found + mode.yield * mode.signal_efficiency;
    tags = tags + mode.yield;
  }
  return found / tags;
}

Quantity double_tag_branching_fraction(const Quantity& double_tags, const Quantity& single_tags,
                                       const Quantity& efficiency) {
  return double_tags / (single_tags * efficiency);
}

double count_limit(const Estimate& yield, double scale_error, double level) {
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
  double high = mode + reach;
  for (int i = 0; i < 100 && share_below(high) < level; ++i) high *= 2;
  const auto excess = [&](double limit) { return (limit > 0 ? share_below(limit) : 0) - level; };
  return find_root(excess, {0, high});
}

}  // namespace recharm
