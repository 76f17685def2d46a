#include "lib/angular/angular_fit.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/minimise/chi_square.h"

namespace recharm {
namespace {

constexpr int parameter_count = 3;

// An empty bin adds its expectation to chi2, and so may pull it below zero. The root of that has
// an edge at zero, on which the fit would stick. A constant under the root moves the edge away and
// leaves the minimum where it is.
constexpr double empty_bin_offset = 10;

// NaN, which makes the fit step back, if a bin with events expects none.
// The squares add up to Pearson's chi2, or to -2 ln L and a constant.
double residual(double data, double expected, AngularMethod method) {
  const bool is_pearson = method == AngularMethod::pearson;
  if (data == 0) return std::sqrt(empty_bin_offset + (is_pearson ? 1 : 2) * expected);
  if (!(expected > 0)) return NAN;
  return is_pearson ? (data - expected) / std::sqrt(expected) : deviance_pull(data, expected);
}

AngularDistribution shape_at(const std::vector<double>& point) {
  return {point[0], point[1], point[2]};
}

// Any parameters after those of the shape are the signal of each mode, over its excess of events.
std::vector<double> signals_at(const std::vector<double>& point,
                               const std::vector<AngularMode>& modes) {
  std::vector<double> signals;
  for (std::size_t j = parameter_count; j < point.size(); ++j)
    signals.push_back(point[j] * modes[signals.size()].excess());
  return signals;
}

std::vector<double> counts_at(const std::vector<double>& point,
                              const std::vector<AngularMode>& modes, std::size_t mode) {
  const double share = point.size() > parameter_count ? point[parameter_count + mode] : 1;
  return modes[mode].expected(shape_at(point), share * modes[mode].excess());
}

std::string hint_on_empty_bins(const std::vector<AngularMode>& modes) {
  const auto is_empty = [](const AngularBin& bin) { return bin.data == 0 && !bin.is_blind(); };
  std::ptrdiff_t empty = 0;
  for (const AngularMode& mode : modes) empty += std::ranges::count_if(mode.bins(), is_empty);
  if (empty == 0) return "";
  return fmt::format("; empty bins: {}, each raising the fitter's chi2 by {:g}; try fewer bins",
                     empty, empty_bin_offset);
}

std::vector<double> best_point(const std::vector<AngularMode>& modes, AngularMethod method,
                               std::size_t bins, double events) {
  // The fitter has fixed errors, so it is given the residuals as predictions of 0 +- 1. It takes
  // their rounding to be relative, but it is that of the counts over their roots: the data and the
  // predictions are raised alike to a size that tells it so.
  const double level = std::sqrt(events / static_cast<double>(bins));
  const Measurements data{Vector(bins, level), Vector(bins, 1)};
  const auto raised = [&](const Vector& point) {
    Vector all;
    for (std::size_t m = 0; m < modes.size(); ++m) {
      const Vector expected = counts_at(point, modes, m);
      if (expected.empty()) return Vector(bins, NAN);
      for (std::size_t i = 0; i < expected.size(); ++i) {
        const AngularBin& bin = modes[m].bins()[i];
        if (!bin.is_blind()) all.push_back(level + residual(bin.data, expected[i], method));
      }
    }
    return all;
  };
  std::vector<Unknown> isotropic{{"A'_ud", 0}, {"d+ F_L", 1.0 / 3}, {"d- F_L", 1.0 / 3}};
  for (std::size_t m = 0; method == AngularMethod::likelihood && m < modes.size(); ++m)
    isotropic.push_back({fmt::format("the signal of mode {}", m + 1), 1});
  const ChiSquareFit fit = fit_chi_square(isotropic, data, raised, {.model_precision = 1e-14});
  const Problem* const failure = fit.failure();
  if (failure == nullptr) return fit.point;
  throw NumericalError((failure->trouble == Trouble::flat ? "the fit did not converge: " : "") +
                       failure->message + hint_on_empty_bins(modes));
}

struct Tally {
  double data = 0;
  double expected = 0;
};

// Pearson's sum has its usual distribution only if no term expects next to nothing. So such bins are
// pooled in the order of the grid, and what is left over joins the last pool.
std::vector<Tally> pooled(const std::vector<Tally>& bins) {
  constexpr double least_of_a_bin = 1;
  constexpr double least_of_a_pool = 2;
  std::vector<Tally> terms;
  Tally pool;
  for (const Tally& bin : bins) {
    if (bin.expected >= least_of_a_bin) terms.push_back(bin);
  }
  for (const Tally& bin : bins) {
    if (bin.expected >= least_of_a_bin) continue;
    pool = {pool.data + bin.data, pool.expected + std::max(bin.expected, 0.0)};
    if (pool.expected >= least_of_a_pool) terms.push_back(std::exchange(pool, {}));
  }
  if (terms.empty()) return {pool};
  terms.back() = {terms.back().data + pool.data, terms.back().expected + pool.expected};
  return terms;
}

// Adds the mode and its part of chi2 and ndf to `fit`.
void compare(const AngularMode& mode, std::vector<double> expected, AngularFit& fit) {
  FittedMode fitted{.expected = std::move(expected)};
  std::vector<Tally> terms;
  for (std::size_t i = 0; i < fitted.expected.size(); ++i) {
    const AngularBin& bin = mode.bins()[i];
    if (bin.is_blind()) {
      fitted.left_out_bins.push_back(i);
      continue;
    }
    if (bin.data == 0) fitted.empty_bins.push_back(i);
    terms.push_back({bin.data, fitted.expected[i]});
  }
  if (fit.method == AngularMethod::likelihood) terms = pooled(terms);
  for (const Tally& term : terms) {
    fitted.chi2 +=
        term.data == 0 ? term.expected : std::pow(term.data - term.expected, 2) / term.expected;
  }
  fit.chi2 += fitted.chi2;
  fit.ndf += static_cast<int>(terms.size()) - 1;
  fit.modes.push_back(std::move(fitted));
}

std::vector<std::string> reasons_for_failure(const AngularFit& fit, double events) {
  constexpr double most_errors = 5;
  // Beyond this, the misfit is larger than the fluctuations on which the errors rest.
  constexpr double largest_chi2_per_ndf = 3;
  // In toys of 30 events, the pulls are nearly twice too wide.
  constexpr double least_events = 100;
  std::vector<std::string> problems;
  if (events < least_events)
    problems.push_back(fmt::format("its errors do not hold below {:g} events", least_events));
  if (fit.chi2 > largest_chi2_per_ndf * fit.ndf && significance(fit.chi2, fit.ndf) > most_errors) {
    problems.emplace_back(
        "the distribution does not describe the data; check the two angles, the efficiency and the "
        "background");
  }
  const auto require = [&](std::string_view name, const Estimate& number, double outside) {
    if (outside <= most_errors * number.error) return;
    problems.push_back(fmt::format("{} lies {:.1f} errors outside its physical range", name,
                                   outside / number.error));
  };
  require("A'_ud", fit.asymmetry, std::abs(fit.asymmetry.value) - 1);
  require("d+", fit.d_plus, -fit.d_plus.value);
  require("d-", fit.d_minus, -fit.d_minus.value);
  require("F_L", fit.longitudinal_fraction, std::abs(fit.longitudinal_fraction.value - 0.5) - 0.5);
  return problems;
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

const std::vector<std::string>& angular_method_names() {
  static const std::vector<std::string> names{"likelihood", "pearson"};
  return names;
}

AngularFit fit_angles(const std::vector<AngularMode>& modes, AngularMethod method) {
  if (modes.empty()) throw InputError("an angular fit needs at least one mode");
  std::size_t bins = 0;
  double events = 0;
  for (const AngularMode& mode : modes) {
    require_valid(mode);
    bins += std::ranges::count(mode.bins(), false, &AngularBin::is_blind);
    events += mode.total_data();
  }
  if (bins <= modes.size() + parameter_count) {
    throw InputError(fmt::format(
        "too few bins: {} count, and three parameters and the total of each mode need at least {}",
        bins, modes.size() + parameter_count + 1));
  }

  AngularFit fit{.method = method,
                 .ndf = -parameter_count,
                 .is_sparse = method == AngularMethod::pearson &&
                              static_cast<double>(bins) > 2 * std::sqrt(events)};
  const std::vector<double> point = best_point(modes, method, bins, events);
  const AngularDistribution shape = shape_at(point);
  const std::vector<double> signals = signals_at(point, modes);
  for (std::size_t m = 0; m < signals.size(); ++m) {
    if (signals[m] <= 0) throw NumericalError("the fit finds no signal in " + modes[m].name());
  }
  fit.covariance = angular_covariance(modes, shape, signals);
  const double f_l = shape.longitudinal_fraction();
  fit.asymmetry = {shape.asymmetry, std::sqrt(fit.covariance[0][0])};
  fit.d_plus = {shape.plus_fraction / f_l, std::sqrt(fit.covariance[1][1])};
  fit.d_minus = {shape.minus_fraction / f_l, std::sqrt(fit.covariance[2][2])};
  fit.longitudinal_fraction = {f_l, std::sqrt(fit.covariance[3][3])};

  for (std::size_t m = 0; m < modes.size(); ++m) compare(modes[m], counts_at(point, modes, m), fit);
  if (fit.ndf < 1) throw NumericalError("there are too few events to test the fit");
  if (fit.chi2 < 0) {
    throw NumericalError("negative expectations in empty bins make chi2 negative; use fewer bins");
  }
  fit.p_value = p_value(fit.chi2, fit.ndf);
  fit.unphysical = unphysical_parts(modes, fit);
  fit.problems = reasons_for_failure(fit, events);
  return fit;
}

}  // namespace recharm
