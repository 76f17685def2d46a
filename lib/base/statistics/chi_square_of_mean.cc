#include "lib/base/statistics/chi_square_of_mean.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/minimise/symmetric.h"

namespace recharm::fitting {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

Matrix whitening_of(const Matrix& correlations) {
  const auto stands_alone = [](const Vector& row) {
    return std::ranges::count_if(row, [](double rho) { return rho != 0; }) == 1;
  };
  if (std::ranges::all_of(correlations, stands_alone)) return {};
  Matrix whitening = whitening_matrix(correlations);
  const std::size_t dependent = whitening.size();
  if (dependent == correlations.size()) return whitening;

  for (std::size_t j = 0; j < dependent; ++j) {
    const double rho = correlations[dependent][j];
    if (whitening_matrix({{1, rho}, {rho, 1}}).size() < 2) {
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

}  // namespace

void require_facing_error(double error, std::size_t index) {
  if (error == 0) {
    throw InputError(
        fmt::format("item {} has no error on the side that faces the others", index + 1));
  }
}

ChiSquareOfMean::ChiSquareOfMean(const std::vector<Quantity>& items, const Matrix& correlations)
    : whitening_(whitening_of(correlations)) {
  for (const Quantity& item : items) sides_.push_back(item.error());
  const auto most_precise = std::ranges::min_element(sides_, {}, &Uncertainty::mean);
  origin_ = items[most_precise - sides_.begin()].value();
  for (const Quantity& item : items) offsets_.push_back(item.value() - origin_);
}

bool ChiSquareOfMean::has_asymmetric_errors() const {
  return std::ranges::any_of(sides_, &Uncertainty::is_asymmetric);
}

Vector ChiSquareOfMean::whiten(Vector differences, const Vector& errors) const {
  for (std::size_t i = 0; i < errors.size(); ++i) differences[i] /= errors[i];
  return whitening_.empty() ? differences : product(whitening_, differences);
}

Vector ChiSquareOfMean::independent_pulls(double mean, const Vector& errors) const {
  return whiten(subtract(offsets_, Vector(errors.size(), mean)), errors);
}

Vector ChiSquareOfMean::weights(const Vector& errors) const {
  // In units of the least error, whose square could leave the range of a double.
  const double unit = std::ranges::min(errors);
  const Vector ones = whiten(Vector(errors.size(), unit), errors);
  Vector result = whitening_.empty() ? ones : Vector(errors.size(), 0.0);
  for (std::size_t i = 0; i < whitening_.size(); ++i)
    result = add(std::move(result), ones[i], whitening_[i]);
  double total = 0;
  for (std::size_t i = 0; i < errors.size(); ++i) total += result[i] *= unit / errors[i];
  for (double& weight : result) weight /= total;
  return result;
}

double ChiSquareOfMean::error_of_mean(const Vector& errors) const {
  const double unit = std::ranges::min(errors);
  return unit / norm(whiten(Vector(errors.size(), unit), errors));
}

double ChiSquareOfMean::chi2(double mean, const Vector& errors) const {
  const Vector pulls = independent_pulls(mean, errors);
  return dot(pulls, pulls);
}

// The sides that face a mean just above this one.
Vector ChiSquareOfMean::errors_above(double mean) const {
  Vector errors(sides_.size());
  for (std::size_t i = 0; i < sides_.size(); ++i)
    errors[i] = offsets_[i] <= mean ? sides_[i].plus : sides_[i].minus;
  return errors;
}

// Between two neighbouring values the sides are fixed, and chi2 is the parabola |b - mean a|^2. On
// passing a value only that item's side changes, and with it one column's share in a and b.
double ChiSquareOfMean::lowest_point() const {
  const std::size_t size = sides_.size();
  Vector a(size);
  Vector b(size);
  const auto reweigh = [&](std::size_t item, double from, double to) {
    const double change = (to == 0 ? 0 : 1 / to) - (from == 0 ? 0 : 1 / from);
    for (std::size_t row = item; row < (whitening_.empty() ? item + 1 : size); ++row) {
      const double share = whitening_.empty() ? change : change * whitening_[row][item];
      a[row] += share;
      b[row] += share * offsets_[item];
    }
  };

  // An absent side closes all that lies beyond its value.
  double low = -endless;
  double high = endless;
  std::vector<std::size_t> turning;
  for (std::size_t i = 0; i < size; ++i) {
    reweigh(i, 0, sides_[i].minus);
    if (sides_[i].is_asymmetric()) turning.push_back(i);
    if (sides_[i].minus == 0) low = std::max(low, offsets_[i]);
    if (sides_[i].plus == 0) high = std::min(high, offsets_[i]);
  }
  std::ranges::sort(turning, {}, [&](std::size_t i) { return offsets_[i]; });

  double best_mean = std::isfinite(low) ? low : std::min(high, 0.0);
  double best_chi2 = endless;
  for (std::size_t k = 0; k <= turning.size(); ++k) {
    const double start = k == 0 ? -endless : offsets_[turning[k - 1]];
    const double end = k == turning.size() ? endless : offsets_[turning[k]];
    if (k > 0) reweigh(turning[k - 1], sides_[turning[k - 1]].minus, sides_[turning[k - 1]].plus);
    if (start < low || end > high) continue;
    const double mean = std::clamp(dot(a, b) / dot(a, a), start, end);
    const Vector pulls = add(b, -mean, a);
    if (const double lowest = dot(pulls, pulls); lowest < best_chi2) {
      best_chi2 = lowest;
      best_mean = mean;
    }
  }
  return best_mean;
}

// On an item's own value the slope of chi2 is linear in 1/error, so the error between the sides at
// which the slope vanishes follows by interpolation.
Vector ChiSquareOfMean::facing_errors() const {
  const double mean = lowest_point();
  const Vector below = errors_above(std::nextafter(mean, -endless));
  Vector errors = errors_above(mean);
  for (std::size_t i = 0; i < errors.size(); ++i)
    require_facing_error(std::min(below[i], errors[i]), i);
  const Vector pulls = independent_pulls(mean, errors);
  const Vector ones(errors.size(), 1.0);
  const double push_below = dot(whiten(ones, below), pulls);
  const double push_above = dot(whiten(ones, errors), pulls);
  const double share_above =
      push_below == push_above ? 0.5 : std::clamp(push_below / (push_below - push_above), 0.0, 1.0);
  for (std::size_t i = 0; i < errors.size(); ++i) {
    if (below[i] != errors[i]) errors[i] = 1 / std::lerp(1 / below[i], 1 / errors[i], share_above);
  }
  return errors;
}

Vector ChiSquareOfMean::errors_interpolated_at(double mean) const {
  Vector errors(sides_.size());
  for (std::size_t i = 0; i < sides_.size(); ++i) {
    const auto [plus, minus] = sides_[i];
    const double share = std::clamp((mean - offsets_[i] + minus) / (plus + minus), 0.0, 1.0);
    // Towards an absent side the error would fall to zero, and the item take all the weight.
    errors[i] = plus == 0 || minus == 0 ? sides_[i].larger() : std::lerp(minus, plus, share);
  }
  return errors;
}

// Plain iteration can cycle. Once it has stepped both ways it has the solution between two means,
// and bisection takes over.
Vector ChiSquareOfMean::interpolated_errors() const {
  constexpr int most_steps = 10'000;
  Vector errors;
  for (const Uncertainty& sides : sides_) errors.push_back(sides.mean());
  const double precision = 1e-12 * error_of_mean(errors);
  double mean = dot(weights(errors), offsets_);
  double low = -endless;
  double high = endless;
  for (int step = 0; step < most_steps; ++step) {
    errors = errors_interpolated_at(mean);
    double next = dot(weights(errors), offsets_);
    (next > mean ? low : high) = mean;
    if (std::isfinite(high - low) && std::abs(next - mean) > precision)
      next = std::midpoint(low, high);
    if (std::abs(next - mean) <= precision) {
      for (std::size_t i = 0; i < errors.size(); ++i) {
        if (mean != offsets_[i])
          require_facing_error(mean > offsets_[i] ? sides_[i].plus : sides_[i].minus, i);
      }
      return errors;
    }
    mean = next;
  }
  throw NumericalError("the average of these asymmetric errors does not settle");
}

}  // namespace recharm::fitting
