#include "lib/angular/angular_distribution.h"

#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

// The means of a cosine and of its square. The density is linear in both, for either angle.
struct Moments {
  double first = 0;
  double second = 0;
};

Moments over_bin(double centre, std::size_t bins) {
  const double half_width = 1 / static_cast<double>(bins);
  return {centre, centre * centre + half_width * half_width / 3};
}

double mean_density(const AngularDistribution& shape, Moments x, Moments y) {
  const auto transverse = [&](double helicity) {
    return (1 + 2 * helicity * x.first + x.second) *
           (1 + 2 * helicity * shape.asymmetry * y.first + y.second);
  };
  const double longitudinal = 4 * (1 - x.second) * (1 - y.second);
  return 9.0 / 64 *
         (shape.longitudinal_fraction() * longitudinal + shape.plus_fraction * transverse(1) +
          shape.minus_fraction * transverse(-1));
}

}  // namespace

AngularDistribution AngularDistribution::from_ratios(double asymmetry, double d_plus,
                                                     double d_minus) {
  const double total = 1 + d_plus + d_minus;
  if (!std::isfinite(asymmetry + total) || total == 0) {
    throw InputError(fmt::format("A'_ud = {}, d+ = {} and d- = {} give no distribution", asymmetry,
                                 d_plus, d_minus));
  }
  return {asymmetry, d_plus / total, d_minus / total};
}

double AngularDistribution::density(double cos_theta_l, double cos_theta_k) const {
  require_cosines(cos_theta_l, cos_theta_k);
  return mean_density(*this, {cos_theta_l, cos_theta_l * cos_theta_l},
                      {cos_theta_k, cos_theta_k * cos_theta_k});
}

std::vector<double> AngularDistribution::probabilities(const AngularGrid& grid) const {
  const double area = 4 / static_cast<double>(grid.size());
  std::vector<double> integrals(grid.size());
  for (std::size_t bin = 0; bin < grid.size(); ++bin) {
    integrals[bin] = area * mean_density(*this, over_bin(grid.cos_theta_l(bin), grid.l_bins()),
                                         over_bin(grid.cos_theta_k(bin), grid.k_bins()));
  }
  return integrals;
}

}  // namespace recharm
