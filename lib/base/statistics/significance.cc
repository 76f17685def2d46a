#include "lib/base/statistics/significance.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sf_erf.h>
#include <gsl/gsl_sf_gamma.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/gsl.h"

namespace recharm {
namespace {

// ln Q(a, x) far in the tail (x well above a), by its asymptotic series.
double log_upper_gamma_tail(double a, double x) {
  double series = 1;
  double term = 1;
  for (int k = 1; std::abs(term) > 1e-16 && k < x; ++k) {
    term *= (a - k) / x;
    series += term;
  }
  return (a - 1) * std::log(x) - x - gsl_sf_lngamma(a) + std::log(series);
}

}  // namespace

double p_value(double chi2, int ndf) {
  if (!std::isfinite(chi2) || chi2 < 0 || ndf < 1) {
    throw NumericalError(fmt::format("chi2 = {} with ndf = {} has no probability", chi2, ndf));
  }
  const QuietGsl quiet;
  // Not 1 - P, which is already 0 at chi2 = 80.
  return gsl_cdf_chisq_Q(chi2, ndf);
}

double significance(double chi2, int ndf) {
  const double p = p_value(chi2, ndf);
  if (ndf == 1) return std::sqrt(chi2);
  const QuietGsl quiet;
  if (p > 1e-300) return gsl_cdf_ugaussian_Qinv(p / 2);

  // Solves ln erfc(z / sqrt 2) = ln p by Newton's method; the slope is -z to 1 part in z^2.
  const double log_p = log_upper_gamma_tail(ndf / 2.0, chi2 / 2);
  double z = std::sqrt(-2 * log_p);
  for (int i = 0; i < 6; ++i) z += (gsl_sf_log_erfc(z / std::numbers::sqrt2) - log_p) / z;
  return z;
}

double one_sided_significance(double p) { return p > 0 && p < 1 ? gsl_cdf_ugaussian_Qinv(p) : NAN; }

double deviance_pull(double observed, double expected) {
  if (!(expected > 0)) return NAN;
  // The first form keeps its digits where many events nearly agree.
  const double excess = (expected - observed) / observed;
  const double logarithm = excess > -0.5 ? std::log1p(excess) : std::log(expected / observed);
  const double half = observed > 0 ? observed * (excess - logarithm) : expected - observed;
  return std::copysign(std::sqrt(2 * std::max(0.0, half)), observed - expected);
}

}  // namespace recharm
