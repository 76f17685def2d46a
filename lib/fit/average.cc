#include "lib/fit/average.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "lib/fit/chi_square.h"
#include "lib/fit/vectors.h"
#include "lib/fit/whitening.h"
#include "lib/io/error.h"
#include "lib/statistics/significance.h"

namespace recharm {
namespace {

using fitting::dot;

constexpr double infinity = std::numeric_limits<double>::infinity();

bool is_exact(const Quantity& item) { return item.error().larger() == 0; }

void require_finite(const Quantity& item, std::size_t index) {
  if (!std::isfinite(item.value()) || !std::isfinite(item.error().mean())) {
    throw InputError(fmt::format("item {} has a value or an error that is not finite", index + 1));
  }
}

void require_facing_error(double error, std::size_t index) {
  if (error == 0) {
    throw InputError(
        fmt::format("item {} has no error on the side that faces the others", index + 1));
  }
}

Matrix implied_correlations(const std::vector<Quantity>& items) {
  Matrix correlations(items.size(), Vector(items.size(), 1.0));
  for (std::size_t i = 0; i < items.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      correlations[i][j] = correlations[j][i] = correlation(items[i], items[j]);
    }
  }
  return correlations;
}

Matrix whitening_of(const Matrix& correlations) {
  Matrix whitening = fitting::whitening_matrix(correlations);
  const std::size_t dependent = whitening.size();
  if (dependent == correlations.size()) return whitening;

  for (std::size_t j = 0; j < dependent; ++j) {
    const double rho = correlations[dependent][j];
    if (fitting::whitening_matrix({{1, rho}, {rho, 1}}).size() < 2) {
      throw InputError(
          fmt::format("item {} and item {} are fully correlated, so they count as one measurement",
                      j + 1, dependent + 1));
    }
  }
  throw InputError(fmt::format(
      "item {} is fully correlated with a combination of the items before it, or more than is "
      "possible",
      dependent + 1));
}

// The chi2 of an average as a function of the mean: continuous, and a parabola between the values.
// Values are counted from the most precise one, so that their common digits cost no precision.
class ChiSquareOfMean {
 public:
  ChiSquareOfMean(const std::vector<Quantity>& items, const Matrix& correlations)
      : whitening_(whitening_of(correlations)) {
    for (const Quantity& item : items) sides_.push_back(item.error());
    const auto most_precise = std::ranges::min_element(sides_, {}, &Uncertainty::mean);
    origin_ = items[most_precise - sides_.begin()].value();
    for (const Quantity& item : items) offsets_.push_back(item.value() - origin_);
  }

  double origin() const { return origin_; }
  const Vector& offsets() const { return offsets_; }
  bool has_asymmetric_errors() const {
    return std::ranges::any_of(sides_, &Uncertainty::is_asymmetric);
  }

  // V^-1 1 / (1^T V^-1 1).
  Vector weights(const Vector& errors) const {
    const Vector ones = whiten(Vector(errors.size(), 1.0), errors);
    Vector result(errors.size(), 0.0);
    for (std::size_t i = 0; i < errors.size(); ++i) {
      result = fitting::add(result, ones[i], whitening_[i]);
    }
    double total = 0;
    for (std::size_t i = 0; i < errors.size(); ++i) total += result[i] /= errors[i];
    for (double& weight : result) weight /= total;
    return result;
  }

  double chi2(double mean, const Vector& errors) const {
    const Vector pulls = independent_pulls(mean, errors);
    return dot(pulls, pulls);
  }

  // The error of each item on the side that faces the lowest point of chi2.
  Vector facing_errors() const {
    Vector ends = {-infinity, infinity};
    for (std::size_t i = 0; i < sides_.size(); ++i) {
      if (sides_[i].is_asymmetric()) ends.push_back(offsets_[i]);
    }
    std::ranges::sort(ends);

    double best_mean = 0;
    double best_chi2 = infinity;
    for (std::size_t k = 0; k + 1 < ends.size(); ++k) {
      const Vector errors = errors_above(ends[k]);
      if (std::ranges::min(errors) == 0) continue;
      const double mean = std::clamp(dot(weights(errors), offsets_), ends[k], ends[k + 1]);
      if (const double lowest = chi2(mean, errors); lowest < best_chi2) {
        best_chi2 = lowest;
        best_mean = mean;
      }
    }
    return errors_at(best_mean);
  }

 private:
  Vector whiten(Vector differences, const Vector& errors) const {
    for (std::size_t i = 0; i < errors.size(); ++i) differences[i] /= errors[i];
    return fitting::product(whitening_, differences);
  }

  Vector independent_pulls(double mean, const Vector& errors) const {
    return whiten(fitting::subtract(offsets_, Vector(errors.size(), mean)), errors);
  }

  // The sides that face a mean just above this one.
  Vector errors_above(double mean) const {
    Vector errors(sides_.size());
    for (std::size_t i = 0; i < sides_.size(); ++i) {
      errors[i] = offsets_[i] <= mean ? sides_[i].plus : sides_[i].minus;
    }
    return errors;
  }

  // On an item's own value the slope of chi2 is linear in 1/error, so the error between the sides
  // at which the slope vanishes follows by interpolation.
  Vector errors_at(double mean) const {
    const Vector below = errors_above(std::nextafter(mean, -infinity));
    Vector errors = errors_above(mean);
    for (std::size_t i = 0; i < errors.size(); ++i) {
      require_facing_error(std::min(below[i], errors[i]), i);
    }
    const Vector pulls = independent_pulls(mean, errors);
    const Vector ones(errors.size(), 1.0);
    const double push_below = dot(whiten(ones, below), pulls);
    const double push_above = dot(whiten(ones, errors), pulls);
    const double share_above = push_below == push_above
                                   ? 0.5
                                   : std::clamp(push_below / (push_below - push_above), 0.0, 1.0);
    for (std::size_t i = 0; i < errors.size(); ++i) {
      if (below[i] != errors[i])
        errors[i] = 1 / std::lerp(1 / below[i], 1 / errors[i], share_above);
    }
    return errors;
  }

  Matrix whitening_;
  std::vector<Uncertainty> sides_;
  double origin_ = 0;
  Vector offsets_;
};

FitResult fit_constant(const Vector& values, const Vector& errors, Matrix covariance) {
  for (std::size_t i = 0; i < errors.size(); ++i) {
    for (std::size_t j = 0; j < errors.size(); ++j) covariance[i][j] *= errors[i] * errors[j];
  }
  return fit_chi_square({{"mean", 0}}, Measurements::with_covariance(values, covariance),
                        [&](const Vector& mean) { return Vector(values.size(), mean[0]); });
}

}  // namespace

Average average(const std::vector<Quantity>& items) {
  return average(items, implied_correlations(items));
}

Average average(const std::vector<Quantity>& items, const Matrix& correlations) {
  if (items.size() < 2) {
    throw InputError(fmt::format("an average needs at least two items, not {}", items.size()));
  }
  for (std::size_t i = 0; i < items.size(); ++i) {
    require_finite(items[i], i);
    if (is_exact(items[i])) {
      throw InputError(fmt::format("item {} has no error, so it cannot be given a weight", i + 1));
    }
  }

  const ChiSquareOfMean profile(items, correlations);
  const Vector errors = profile.facing_errors();
  const FitResult fit = fit_constant(profile.offsets(), errors, correlations);
  const Vector weights = profile.weights(errors);
  const double mean_offset = dot(weights, profile.offsets());

  Average result{.mean = profile.origin() + mean_offset,
                 .error = fit.errors[0],
                 .chi2 = fit.chi2,
                 .ndf = fit.ndf,
                 .p_value = p_value(fit.chi2, fit.ndf),
                 .scale_factor = std::max(1.0, std::sqrt(fit.chi2 / fit.ndf)),
                 .has_asymmetric_errors = profile.has_asymmetric_errors()};
  for (std::size_t i = 0; i < items.size(); ++i) {
    result.mean.follow(items[i], weights[i]);
    result.items.push_back({.value = items[i].value(),
                            .error = errors[i],
                            .weight = weights[i],
                            .pull = (profile.offsets()[i] - mean_offset) / errors[i]});
  }
  return result;
}

double tension(const Quantity& a, const Quantity& b) {
  require_finite(a, 0);
  require_finite(b, 1);
  if (is_exact(a) && is_exact(b)) throw InputError("two numbers without errors have no tension");
  if (!is_exact(a) && !is_exact(b)) {
    const std::vector<Quantity> items = {a, b};
    const ChiSquareOfMean profile(items, implied_correlations(items));
    const Vector errors = profile.facing_errors();
    return std::sqrt(profile.chi2(dot(profile.weights(errors), profile.offsets()), errors));
  }

  const Quantity& measured = is_exact(a) ? b : a;
  const double gap = (is_exact(a) ? a : b).value() - measured.value();
  if (gap == 0) return 0;
  const double error = gap > 0 ? measured.error().plus : measured.error().minus;
  require_facing_error(error, is_exact(a) ? 1 : 0);
  return std::abs(gap) / error;
}

}  // namespace recharm
