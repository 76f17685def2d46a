#include "lib/base/numerics/cubature.h"

#include <algorithm>
#include <bit>
#include <memory>

#include <gsl/gsl_errno.h>
#include <gsl/gsl_integration.h>
#include <gsl/gsl_qrng.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/gsl.h"

namespace recharm {

std::vector<std::pair<double, double>> gauss_legendre(std::size_t order) {
  const QuietGsl quiet;
  const auto table =
      owned(gsl_integration_glfixed_table_alloc(order), gsl_integration_glfixed_table_free);
  std::vector<std::pair<double, double>> rule(order);
  for (std::size_t i = 0; i < order; ++i) {
    gsl_integration_glfixed_point(0, 1, i, &rule[i].first, &rule[i].second, table.get());
  }
  return rule;
}

SobolPoints::SobolPoints(std::size_t dimensions, std::size_t count)
    : digits_(dimensions, std::vector<std::uint32_t>(count)) {
  const QuietGsl quiet;
  // Beyond its limit GSL reports nothing, and returns a generator that it has not set up.
  const bool is_possible = dimensions <= gsl_qrng_sobol->max_dimension;
  const std::unique_ptr<gsl_qrng, decltype(&gsl_qrng_free)> sequence(
      is_possible ? gsl_qrng_alloc(gsl_qrng_sobol, dimensions) : nullptr, gsl_qrng_free);
  std::vector<double> point(dimensions);
  // GSL leaves out the origin, without which the first 2^k points are not even.
  for (std::size_t i = 1; i < count; ++i) {
    if (!sequence || gsl_qrng_get(sequence.get(), point.data()) != GSL_SUCCESS) {
      throw NumericalError("Sobol's sequence has too few dimensions or points for this integral");
    }
    for (std::size_t d = 0; d < dimensions; ++d) {
      digits_[d][i] = static_cast<std::uint32_t>(point[d] * 0x1p32);
    }
  }
}

void SobolPoints::fill(std::size_t first, std::span<const double> shift, Columns& points) const {
  for (std::size_t d = 0; d < digits_.size(); ++d) {
    const auto flips = static_cast<std::uint64_t>(shift[d] * 0x1p52);
    const std::uint32_t* digits = digits_[d].data() + first;
#pragma GCC unroll 8
    for (double& coordinate : points[d]) {
      // As centre_of_cell(), but by the bits of a number between 1 and 2, which is quicker.
      const std::uint64_t cell = (std::uint64_t{*digits++} << 20U) ^ flips;
      coordinate = std::bit_cast<double>(cell | std::bit_cast<std::uint64_t>(1.0)) - (1 - 0x1p-53);
    }
  }
}

SquareRule gauss_legendre_square(std::size_t first_order, std::size_t second_order) {
  SquareRule rule{Columns(2, first_order * second_order)};
  const auto second = gauss_legendre(second_order);
  for (const auto& [x, x_weight] : gauss_legendre(first_order)) {
    for (const auto& [y, y_weight] : second) {
      rule.points[0][rule.weights.size()] = x;
      rule.points[1][rule.weights.size()] = y;
      rule.weights.push_back(x_weight * y_weight);
    }
  }
  return rule;
}

Columns SquareRule::points_with(double constant) const {
  Columns all(3, points.size());
  for (const std::size_t d : {0, 1}) std::ranges::copy(points[d], all[d].begin());
  std::ranges::fill(all[2], constant);
  return all;
}

}  // namespace recharm
