#include "lib/base/numerics/quadrature.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_integration.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/gsl.h"

namespace recharm {
namespace {

using Function = std::function<double(double)>;

struct Attempt {
  Estimate estimate;
  int status = GSL_SUCCESS;
};

Attempt attempt(const Function& f, std::vector<double> points, double absolute, double relative) {
  // A workspace of its own for each call is what makes nesting and threads safe.
  const std::size_t intervals = 1000 + points.size();
  const auto workspace =
      owned(gsl_integration_workspace_alloc(intervals), gsl_integration_workspace_free);

  // GSL does not always notice a value that is not finite.
  bool saw_nonzero = false;
  GslCallback integrand{[&](double x) {
    const double y = f(x);
    if (!std::isfinite(y)) throw NumericalError(fmt::format("the integrand is {} at {}", y, x));
    saw_nonzero = saw_nonzero || y != 0;
    return y;
  }};
  const gsl_function callback = integrand.function();
  Attempt result;
  Estimate& estimate = result.estimate;
  result.status =
      gsl_integration_qagp(&callback, points.data(), points.size(), absolute, relative, intervals,
                           workspace.get(), &estimate.value, &estimate.error);
  integrand.shield.rethrow();
  if (result.status == GSL_SUCCESS && !saw_nonzero) {
    throw NumericalError(
        fmt::format("the integrand is zero at every point tried from {} to {}; name its peaks",
                    points.front(), points.back()));
  }
  const bool accurate = std::isfinite(estimate.value) &&
                        estimate.error <= std::max(absolute, relative * std::abs(estimate.value));
  if (result.status == GSL_SUCCESS && !accurate) result.status = GSL_ETOL;
  return result;
}

// The ends, and steps that widen tenfold away from each peak, so that its tails are resolved too.
std::vector<double> break_points(double low, double high, const std::vector<Peak>& peaks) {
  std::vector<double> points{low, high};
  for (const Peak& peak : peaks) {
    points.push_back(peak.position);
    double step = peak.width;
    while (step > 0 && step < high - low) {
      points.insert(points.end(), {peak.position - step, peak.position + step});
      step *= 10;
    }
  }
  std::erase_if(points, [&](double x) { return !(x >= low && x <= high); });
  std::ranges::sort(points);
  points.erase(std::ranges::unique(points).begin(), points.end());
  return points;
}

}  // namespace

Estimate integrate(const Function& f, double low, double high, const QuadratureOptions& options) {
  if (!std::isfinite(low) || !std::isfinite(high)) {
    throw NumericalError(
        fmt::format("the limits {} and {} of an integral must be finite", low, high));
  }
  if (low == high) return {};
  const QuietGsl quiet;
  const std::vector<double> points =
      break_points(std::min(low, high), std::max(low, high), options.peaks);

  Attempt result = attempt(f, points, 0, options.relative_tolerance);
  if (result.status != GSL_SUCCESS) {
    // An integral that cancels has no relative accuracy. If the integral of |f| exists, it
    // gives the scale.
    const Attempt scale = attempt([&](double x) { return std::abs(f(x)); }, points, 0, 1e-3);
    if (scale.status == GSL_SUCCESS) {
      result = attempt(f, points, options.relative_tolerance * scale.estimate.value, 0);
    }
  }
  if (result.status != GSL_SUCCESS) {
    throw NumericalError(fmt::format("the integral from {} to {} did not converge: {}", low, high,
                                     gsl_strerror(result.status)));
  }
  if (low > high) result.estimate.value *= -1;
  return result.estimate;
}

}  // namespace recharm
