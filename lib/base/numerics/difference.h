/// \file
/// The library's one finite difference.
///
/// It serves code that works on plain numbers. Three other ways give exact derivatives, and each
/// has a job that the others cannot do:
/// - The code generator differentiates a Real formula into another, which is compiled and run on
///   millions of events. It cannot branch or loop on a value.
/// - Ceres's dual numbers, in a yield fit's shapes, follow ordinary code that does both. A fit takes its
///   Hessian as a difference of their gradients, so these may not be differences themselves.
/// - A Quantity keeps one term for each named source of error, with two sides. Those sources are
///   known only when an analysis runs, and they give the correlations between results.
#pragma once

#include <algorithm>
#include <cstddef>

#include "lib/base/numerics/interval.h"

namespace recharm {

/// The slope of `f` from `x - step` to `x + step`, of each element if `f` returns a vector. An end
/// beyond `bounds` is moved onto them, which leaves an error of first order in the step.
template <typename Function>
auto central_difference(const Function& f, double x, double step,
                        const Interval& bounds = unbounded) {
  const double high = std::min(x + step, bounds.high);
  const double low = std::max(x - step, bounds.low);
  auto slope = f(high);
  const auto below = f(low);
  // Not twice the step: the ends have been rounded.
  if constexpr (requires { slope - below; }) {
    slope = (slope - below) / (high - low);
  } else {
    for (std::size_t i = 0; i < slope.size(); ++i) slope[i] = (slope[i] - below[i]) / (high - low);
  }
  return slope;
}

}  // namespace recharm
