/// \file
/// Where a function of one variable is zero.
#pragma once

#include <functional>

#include "lib/base/numerics/interval.h"

namespace recharm {

/// A root within `range`, to 1e-12 of its width, by GSL's method of Brent. An exception from `f`
/// reaches the caller.
/// \throws NumericalError unless `f` is finite, and has opposite signs at the two ends
double find_root(const std::function<double(double)>& f, const Interval& range);

}  // namespace recharm
