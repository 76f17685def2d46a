/// \file
/// The shapes that are a formula in the variable of one axis.
#pragma once

#include <cstddef>
#include <memory>

#include "lib/yields/shapes/shape.h"

namespace recharm::tagging {

/// \f$e^{-(x - \mu)^2/2\sigma^2}\f$, with `mean` and `sigma` in the unit of the axis.
std::unique_ptr<Shape> gaussian_shape(const Axes& axes, std::size_t axis);
/// Two Gaussians of one `mean`. That of width `sigma` holds `fraction`; the other has `sigma2`.
std::unique_ptr<Shape> double_gaussian_shape(const Axes& axes, std::size_t axis);
/// \f$e^{s x}\f$, with s as `slope`.
std::unique_ptr<Shape> exponential_shape(const Axes& axes, std::size_t axis);
/// The ARGUS function, \f$x\,u^p\,e^{c u}\f$ with \f$u = 1 - x^2/m^2\f$, and 0 above m. The `slope`
/// c is free. The `endpoint` m is fixed at the upper end of the range, and the `power` p at 1/2.
/// An event at m has the density that holds 1e-5 of the range below it.
/// \throws InputError for a range that starts below zero
std::unique_ptr<Shape> argus_shape(const Axes& axes, std::size_t axis);

inline constexpr std::size_t highest_degree = 8;
/// \f$1 + \sum_k c_k T_k(t)\f$ with Chebyshev's polynomials, where t crosses the range from -1 to
/// 1.
/// \throws InputError beyond highest_degree
std::unique_ptr<Shape> polynomial_shape(const Axes& axes, std::size_t axis, std::size_t degree);

}  // namespace recharm::tagging
