#include "lib/fit/angular_fit.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "lib/fit/chi_square.h"
#include "lib/io/error.h"
#include "lib/statistics/significance.h"

namespace recharm {
namespace {

constexpr int parameter_count = 3;

// An empty bin adds its expectation to chi2, and so may pull it below zero. The root of that has
// an edge at zero, on which the fit would stick. A constant under the root moves the edge away and
// leaves the minimum where it is.
constexpr double empty_bin_offset = 10;

// NaN, which makes the fit step back, if a bin with events expects none.
double residual(double data, double expected) {
  if (data == 0) return std::sqrt(empty_bin_offset + expected);
  return expected > 0 ? (data - expected) / std::sqrt(expected)
                      : std::numeric_limits<double>::quiet_NaN();
}

AngularDistribution shape_at(const std::vector<double>& point) {
  return {point[0], point[1], point[2]};
}

std::string hint_on_empty_bins(const std::vector<AngularMode>& modes) {
  const auto is_empty = [](const AngularBin& bin) { return bin.data == 0 && !bin.is_blind(); };
  std::ptrdiff_t empty = 0;
  for (const AngularMode& mode : modes) empty += std::ranges::count_if(mode.bins(), is_empty);
  if (empty == 0) return "";
  return fmt::format("; empty bins: {}, each raising the fitter's chi2 by {:g}; try fewer bins",
                     empty, empty_bin_offset);
}

AngularDistribution best_distribution(const std::vector<AngularMode>& modes, std::size_t bins,
                                      double events) {
  const auto residuals = [&](const std::vector<double>& point) {
    std::vector<double> all;
    all.reserve(bins);
    for (const AngularMode& mode : modes) {
      const std::vector<double> expected = mode.expected(shape_at(point));
      if (expected.empty()) return std::vector(bins, std::numeric_limits<double>::quiet_NaN());
      for (std::size_t i = 0; i < expected.size(); ++i) {
        const AngularBin& bin = mode.bins()[i];
        if (!bin.is_blind()) all.push_back(residual(bin.data, expected[i]));
      }
    }
    return all;
  };
  // The fitter has fixed errors, so it is given the residuals as predictions of 0 +- 1. It takes
  // their rounding to be relative, but it is that of the counts over their roots: the data and the
  // predictions are raised alike to a size that tells it so.
  const double level = std::sqrt(events / static_cast<double>(bins));
  const auto raised = [&](const std::vector<double>& point) {
    std::vector<double> predictions = residuals(point);
    for (double& prediction : predictions) prediction += level;
    return predictions;
  };
  const auto data = Measurements::with_errors(std::vector(bins, level), std::vector(bins, 1.0));
  const std::vector<FitParameter> isotropic{{"A'_ud", 0}, {"d+ F_L", 1.0 / 3}, {"d- F_L", 1.0 / 3}};
  try {
    return shape_at(fit_chi_square(isotropic, data, raised, {.model_precision = 1e-14}).values);
  } catch (const NumericalError& error) {
    throw NumericalError(error.what() + hint_on_empty_bins(modes));
  }
}

FittedMode compare(const AngularMode& mode, const AngularDistribution& shape) {
  FittedMode fitted{.expected = mode.expected(shape)};
  for (std::size_t i = 0; i < fitted.expected.size(); ++i) {
    const AngularBin& bin = mode.bins()[i];
    if (bin.is_blind()) {
      fitted.left_out_bins.push_back(i);
    } else if (bin.data == 0) {
      fitted.empty_bins.push_back(i);
      fitted.chi2 += fitted.expected[i];
    } else {
      fitted.chi2 += std::pow(residual(bin.data, fitted.expected[i]), 2);
    }
  }
  return fitted;
}

std::vector<std::string> unphysical_parts(const std::vector<AngularMode>& modes,
                                          const AngularFit& fit) {
  std::vector<std::string> parts;
  if (std::abs(fit.asymmetry.value) > 1) {
    parts.push_back(fmt::format("A'_ud = {:.4g} is outside [-1, 1]", fit.asymmetry.value));
  }
  for (const auto& [name, ratio] : {std::pair{"d+", fit.d_plus}, {"d-", fit.d_minus}}) {
    if (ratio.value < 0) parts.push_back(fmt::format("{} = {:.3g} is negative", name, ratio.value));
  }
  for (std::size_t m = 0; m < modes.size(); ++m) {
    std::vector<std::size_t> negative;
    for (const std::size_t bin : fit.modes[m].empty_bins) {
      if (fit.modes[m].expected[bin] < 0) negative.push_back(bin);
    }
    if (negative.empty()) continue;
    parts.push_back(fmt::format("the expectation of {} is negative at {}", modes[m].name(),
                                modes[m].grid().name(negative)));
  }
  return parts;
}

}  // namespace

AngularFit fit_angles(const std::vector<AngularMode>& modes) {
  if (modes.empty()) throw InputError("an angular fit needs at least one mode");
  std::size_t bins = 0;
  double events = 0;
  for (const AngularMode& mode : modes) {
    require_valid(mode);
    bins += std::ranges::count(mode.bins(), false, &AngularBin::is_blind);
    events += mode.total_data();
  }
  AngularFit fit{.ndf = static_cast<int>(bins - modes.size()) - parameter_count,
                 .is_sparse = static_cast<double>(bins) > 2 * std::sqrt(events)};
  if (fit.ndf < 1) {
    throw InputError(fmt::format(
        "too few bins: {} count, and three parameters and the total of each mode need at least {}",
        bins, modes.size() + parameter_count + 1));
  }

  const AngularDistribution shape = best_distribution(modes, bins, events);
  fit.covariance = angular_covariance(modes, shape);
  const double f_l = shape.longitudinal_fraction();
  fit.asymmetry = {shape.asymmetry, std::sqrt(fit.covariance[0][0])};
  fit.d_plus = {shape.plus_fraction / f_l, std::sqrt(fit.covariance[1][1])};
  fit.d_minus = {shape.minus_fraction / f_l, std::sqrt(fit.covariance[2][2])};
  fit.longitudinal_fraction = {f_l, std::sqrt(fit.covariance[3][3])};

  for (const AngularMode& mode : modes) {
    fit.modes.push_back(compare(mode, shape));
    fit.chi2 += fit.modes.back().chi2;
  }
  if (fit.chi2 < 0) {
    throw NumericalError("negative expectations in empty bins make chi2 negative; use fewer bins");
  }
  fit.p_value = p_value(fit.chi2, fit.ndf);
  fit.unphysical = unphysical_parts(modes, fit);
  return fit;
}

}  // namespace recharm
