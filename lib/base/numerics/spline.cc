#include "lib/base/numerics/spline.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

#include <gsl/gsl_errno.h>
#include <gsl/gsl_spline.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/gsl.h"

namespace recharm {

Spline::Spline(double low, double high, const std::vector<double>& values)
    : low_(low), step_((high - low) / (static_cast<double>(values.size()) - 1)) {
  const QuietGsl quiet;
  std::vector<double> knots(values.size());
  std::iota(knots.begin(), knots.end(), 0.0);
  const std::unique_ptr<gsl_spline, decltype(&gsl_spline_free)> spline(
      gsl_spline_alloc(gsl_interp_cspline, knots.size()), gsl_spline_free);
  if (!spline || !(high > low) ||
      !std::ranges::all_of(values, [](double value) { return std::isfinite(value); }) ||
      gsl_spline_init(spline.get(), knots.data(), values.data(), knots.size()) != GSL_SUCCESS) {
    throw NumericalError("a spline needs a range and at least three finite values");
  }
  pieces_.reserve(values.size());
  for (std::size_t i = 0; i + 1 < values.size(); ++i) {
    const double slope = gsl_spline_eval_deriv(spline.get(), knots[i], nullptr);
    const double curve = gsl_spline_eval_deriv2(spline.get(), knots[i], nullptr) / 2;
    pieces_.push_back({values[i], slope, curve, values[i + 1] - values[i] - slope - curve});
  }
  pieces_.push_back({values.back(), 0, 0, 0});
}

Spline Spline::undefined(double low, double high, std::size_t count) {
  Spline made(low, high, std::vector<double>(count));
  for (auto& piece : made.pieces_) piece.fill(NAN);
  return made;
}

double Spline::operator()(double x) const {
  if (std::isnan(x)) return x;
  const double place = std::clamp((x - low_) / step_, 0.0, static_cast<double>(pieces_.size() - 1));
  const auto& [a, b, c, d] = pieces_[static_cast<std::size_t>(place)];
  const double t = place - std::floor(place);
  return a + t * (b + t * (c + t * d));
}

Spline Spline::derivative() const {
  Spline slope = *this;
  for (auto& piece : slope.pieces_) {
    piece = {piece[1] / step_, 2 * piece[2] / step_, 3 * piece[3] / step_, 0};
  }
  return slope;
}

}  // namespace recharm
