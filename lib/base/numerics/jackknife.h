/// \file
/// The error of any function of a mean, by leaving out one sample at a time.
#pragma once

#include <cmath>
#include <vector>

#include "lib/base/numerics/estimate.h"

namespace recharm {

/// The values of `function` at a mean over n independent samples, with their jackknife errors,
/// \f$\sigma^2 = \frac{n-1}{n}\sum_i [f(\bar x_{(i)}) - f(\bar x)]^2\f$.
/// \param without_one each \f$\bar x_{(i)}\f$: the same mean with sample i left out
template <typename Mean, typename Function>
std::vector<Estimate> jackknife(const Mean& mean, const std::vector<Mean>& without_one,
                                const Function& function) {
  const std::vector<double> values = function(mean);
  std::vector<double> squares(values.size());
  for (const Mean& others : without_one) {
    const std::vector<double> moved = function(others);
    for (std::size_t i = 0; i < values.size(); ++i) squares[i] += std::pow(moved[i] - values[i], 2);
  }
  const double factor = 1 - 1 / static_cast<double>(without_one.size());
  std::vector<Estimate> estimates(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    estimates[i] = {values[i], std::sqrt(factor * squares[i])};
  }
  return estimates;
}

}  // namespace recharm
