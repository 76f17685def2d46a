#include "lib/base/statistics/average.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/transformed.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/statistics/significance.h"

namespace recharm {
namespace {

using Eigen::Index;

bool is_exact(const Quantity& item) { return item.error().larger() == 0; }

void require_finite(const Quantity& item, std::size_t index) {
  if (!std::isfinite(item.value()) || !std::isfinite(item.error().mean())) {
    throw InputError(fmt::format("item {} has a value or an error that is not finite", index + 1));
  }
}

void require_weights(const std::vector<Quantity>& items) {
  if (items.size() < 2) {
    throw InputError(fmt::format("an average needs at least two items, not {}", items.size()));
  }
  for (std::size_t i = 0; i < items.size(); ++i) {
    require_finite(items[i], i);
    if (is_exact(items[i])) {
      throw InputError(fmt::format("item {} has no error, so it cannot be given a weight", i + 1));
    }
  }
}

// Empty if no two items have a source in common.
Matrix implied_correlations(const std::vector<Quantity>& items) {
  std::set<std::string_view> sources;
  bool share_a_source = false;
  for (const Quantity& item : items) {
    for (const ErrorTerm& term : item.terms()) share_a_source |= sources.contains(term.source);
    for (const ErrorTerm& term : item.terms()) sources.insert(term.source);
  }
  if (!share_a_source) return {};
  Matrix correlations(items.size(), Vector(items.size(), 1.0));
  for (std::size_t i = 0; i < items.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      correlations[i][j] = correlations[j][i] = correlation(items[i], items[j]);
    }
  }
  return correlations;
}

void require_facing_error(double error, Index item) {
  if (error != 0) return;
  throw InputError(fmt::format("item {} has no error on the side that faces the others", item + 1));
}

// Empty for no correlation, which keeps the work linear in the items.
MatrixXd whitening_of(const MatrixXd& correlations) {
  if (correlations.isDiagonal(0)) return {};
  MatrixXd whitening = whitening_matrix(correlations);
  const Index dependent = whitening.rows();
  if (dependent == correlations.rows()) return whitening;

  for (Index j = 0; j < dependent; ++j) {
    const std::vector pair{j, dependent};
    if (whitening_matrix(correlations(pair, pair)).rows() == 2) continue;
    throw InputError(
        fmt::format("item {} and item {} are fully correlated, so they count as one measurement",
                    j + 1, dependent + 1));
  }
  throw InputError(fmt::format(
      "item {} is fully correlated with a combination of the items before it, or more than is "
      "possible",
      dependent + 1));
}

// The chi2 of items as a function of their mean, and the errors with which they enter. Values are
// counted from the most precise one, so that their common digits cost no precision.
struct ChiSquareOfMean {
  MatrixXd whitening;
  std::vector<Uncertainty> sides;
  double origin;
  VectorXd offsets;

  ChiSquareOfMean(const std::vector<Quantity>& items, const Matrix& correlations)
      : whitening(whitening_of(to_eigen(correlations))),
        sides(transformed(items, [](const Quantity& item) { return item.error(); })),
        origin(
            items[std::ranges::min_element(sides, {}, &Uncertainty::mean) - sides.begin()].value()),
        offsets(as_eigen(transformed(items, &Quantity::value)).array() - origin) {}

  VectorXd whiten(const VectorXd& pulls) const {
    return whitening.size() == 0 ? pulls : whitening * pulls;
  }
  VectorXd independent_pulls(double mean, const VectorXd& errors) const {
    return whiten((offsets.array() - mean) / errors.array());
  }

  // V^-1 1 / (1^T V^-1 1), in units of the least error, whose square could leave a double's range.
  VectorXd weights(const VectorXd& errors) const {
    const VectorXd inverse = errors.minCoeff() / errors.array();
    VectorXd shares = whiten(inverse);
    if (whitening.size() > 0) shares = whitening.transpose() * shares;
    return shares.cwiseProduct(inverse) / shares.dot(inverse);
  }
  double mean_for(const VectorXd& errors) const { return weights(errors).dot(offsets); }
  double error_of_mean(const VectorXd& errors) const {
    return errors.minCoeff() / whiten(errors.minCoeff() / errors.array()).norm();
  }
  double chi2(const VectorXd& errors) const {
    return independent_pulls(mean_for(errors), errors).squaredNorm();
  }

  // The sides that face a mean just above this one.
  VectorXd errors_above(double mean) const {
    return VectorXd::NullaryExpr(offsets.size(), [&](Index i) {
      return offsets[i] <= mean ? sides[i].plus : sides[i].minus;
    });
  }

  // Between two neighbouring values the sides are fixed, and chi2 is the parabola |b - mean a|^2. On
  // passing a value only that item's side changes, and with it one column's share in a and b.
  double lowest_point() const {
    const Index size = offsets.size();
    VectorXd a = VectorXd::Zero(size);
    VectorXd b = a;
    const auto reweigh = [&](Index item, double from, double to) {
      const double change = (to == 0 ? 0 : 1 / to) - (from == 0 ? 0 : 1 / from);
      for (Index row = item; row < std::max(item + 1, whitening.rows()); ++row) {
        const double share = whitening.size() == 0 ? change : change * whitening(row, item);
        a[row] += share;
        b[row] += share * offsets[item];
      }
    };

    // An absent side closes all that lies beyond its value.
    auto [low, high] = unbounded;
    std::vector<Index> turning;
    for (Index i = 0; i < size; ++i) {
      reweigh(i, 0, sides[i].minus);
      if (sides[i].is_asymmetric()) turning.push_back(i);
      if (sides[i].minus == 0) low = std::max(low, offsets[i]);
      if (sides[i].plus == 0) high = std::min(high, offsets[i]);
    }
    std::ranges::sort(turning, {}, [&](Index i) { return offsets[i]; });

    double best_mean = std::isfinite(low) ? low : std::min(high, 0.0);
    double best_chi2 = HUGE_VAL;
    for (std::size_t k = 0; k <= turning.size(); ++k) {
      const double start = k == 0 ? -HUGE_VAL : offsets[turning[k - 1]];
      const double end = k == turning.size() ? HUGE_VAL : offsets[turning[k]];
      if (k > 0) reweigh(turning[k - 1], sides[turning[k - 1]].minus, sides[turning[k - 1]].plus);
      if (start < low || end > high) continue;
      const double mean = std::clamp(a.dot(b) / a.squaredNorm(), start, end);
      if (const double lowest = (b - mean * a).squaredNorm(); lowest < best_chi2) {
        best_chi2 = lowest;
        best_mean = mean;
      }
    }
    return best_mean;
  }

  // Those of average(). On an item's own value the slope of chi2 is linear in 1/error, so the error
  // between the sides at which the slope vanishes follows by interpolation.
  VectorXd facing_errors() const {
    const double mean = lowest_point();
    const VectorXd below = errors_above(std::nextafter(mean, -HUGE_VAL));
    VectorXd errors = errors_above(mean);
    for (Index i = 0; i < errors.size(); ++i)
      require_facing_error(std::min(below[i], errors[i]), i);
    const VectorXd pulls = independent_pulls(mean, errors);
    const double push_below = whiten(below.cwiseInverse()).dot(pulls);
    const double push_above = whiten(errors.cwiseInverse()).dot(pulls);
    const double share_above = push_below == push_above
                                   ? 0.5
                                   : std::clamp(push_below / (push_below - push_above), 0.0, 1.0);
    for (Index i = 0; i < errors.size(); ++i) {
      if (below[i] != errors[i])
        errors[i] = 1 / std::lerp(1 / below[i], 1 / errors[i], share_above);
    }
    return errors;
  }

  // Those of pdg_average(). Plain iteration can cycle. Once it has stepped both ways it has the
  // solution between two means, and bisection takes over.
  VectorXd interpolated_errors() const {
    constexpr int most_steps = 10'000;
    VectorXd errors = as_eigen(transformed(sides, &Uncertainty::mean));
    const double precision = 1e-12 * error_of_mean(errors);
    double mean = mean_for(errors);
    auto [low, high] = unbounded;
    for (int step = 0; step < most_steps; ++step) {
      for (Index i = 0; i < errors.size(); ++i) {
        const auto [plus, minus] = sides[i];
        const double share = std::clamp((mean - offsets[i] + minus) / (plus + minus), 0.0, 1.0);
        // Towards an absent side the error would fall to zero, and the item take all the weight.
        errors[i] = plus == 0 || minus == 0 ? sides[i].larger() : std::lerp(minus, plus, share);
      }
      double next = mean_for(errors);
      (next > mean ? low : high) = mean;
      if (std::isfinite(high - low) && std::abs(next - mean) > precision)
        next = std::midpoint(low, high);
      if (std::abs(next - mean) <= precision) {
        for (Index i = 0; i < errors.size(); ++i) {
          if (mean != offsets[i])
            require_facing_error(mean > offsets[i] ? sides[i].plus : sides[i].minus, i);
        }
        return errors;
      }
      mean = next;
    }
    throw NumericalError("the average of these asymmetric errors does not settle");
  }
};

// The ceiling comes from the error that the mean would have with no correlation, so the most precise
// item always lies below it.
void set_scale_factor(Average& average, const Matrix& correlations) {
  const double least = std::ranges::min(average.items, {}, &AveragedItem::error).error;
  double weight = 0;
  for (const AveragedItem& item : average.items) weight += std::pow(least / item.error, 2);
  average.error_ceiling = 3 * least * std::sqrt(static_cast<double>(average.items.size()) / weight);

  std::vector<std::size_t> kept;
  Vector pulls;
  for (std::size_t i = 0; i < average.items.size(); ++i) {
    AveragedItem& item = average.items[i];
    item.in_scale_factor = item.error <= average.error_ceiling;
    if (!item.in_scale_factor) continue;
    kept.push_back(i);
    pulls.push_back(item.pull);
  }
  if (kept.size() < 2) return;
  double chi2 = average.chi2;
  if (kept.size() < average.items.size()) {
    if (!correlations.empty())
      pulls = to_vector(whitening_matrix(to_eigen(correlations)(kept, kept)) * as_eigen(pulls));
    chi2 = as_eigen(pulls).squaredNorm();
  }
  average.scale_factor = std::max(1.0, std::sqrt(chi2 / static_cast<double>(kept.size() - 1)));
}

Average average_with(VectorXd (ChiSquareOfMean::*errors_of)() const,
                     const std::vector<Quantity>& items, const Matrix& correlations) {
  require_weights(items);
  const ChiSquareOfMean profile(items, correlations);
  const VectorXd errors = (profile.*errors_of)();
  const Vector weights = to_vector(profile.weights(errors));
  const double mean_offset = profile.mean_for(errors);

  Average result{
      .mean = profile.origin + mean_offset,
      .error = profile.error_of_mean(errors),
      .chi2 = profile.chi2(errors),
      .ndf = static_cast<int>(items.size()) - 1,
      .has_asymmetric_errors = std::ranges::any_of(profile.sides, &Uncertainty::is_asymmetric)};
  result.p_value = p_value(result.chi2, result.ndf);
  result.mean.follow(items, weights);
  for (Index i = 0; i < errors.size(); ++i) {
    result.items.push_back({.value = items[i].value(),
                            .error = errors[i],
                            .weight = weights[i],
                            .pull = (profile.offsets[i] - mean_offset) / errors[i]});
  }
  set_scale_factor(result, correlations);
  return result;
}

}  // namespace

Average average(const std::vector<Quantity>& items) {
  return average(items, implied_correlations(items));
}

Average average(const std::vector<Quantity>& items, const Matrix& correlations) {
  return average_with(&ChiSquareOfMean::facing_errors, items, correlations);
}

Average pdg_average(const std::vector<Quantity>& items, const Matrix& correlations) {
  return average_with(&ChiSquareOfMean::interpolated_errors, items, correlations);
}

double tension(const Quantity& a, const Quantity& b) {
  require_finite(a, 0);
  require_finite(b, 1);
  if (is_exact(a) && is_exact(b)) throw InputError("two numbers without errors have no tension");
  // Fully correlated numbers have no average, but their difference may still have an error.
  if (1 - std::abs(correlation(a, b)) < 1e-10) {
    const Quantity gap = a - b;
    const double error = gap.value() > 0 ? gap.error().minus : gap.error().plus;
    if (error > 1e-9 * a.error().larger()) return std::abs(gap.value()) / error;
  }
  if (!is_exact(a) && !is_exact(b)) {
    const std::vector<Quantity> items = {a, b};
    const ChiSquareOfMean profile(items, implied_correlations(items));
    return std::sqrt(profile.chi2(profile.facing_errors()));
  }

  const Quantity& measured = is_exact(a) ? b : a;
  const double gap = (is_exact(a) ? a : b).value() - measured.value();
  if (gap == 0) return 0;
  const double error = gap > 0 ? measured.error().plus : measured.error().minus;
  require_facing_error(error, is_exact(a) ? 1 : 0);
  return std::abs(gap) / error;
}

}  // namespace recharm
