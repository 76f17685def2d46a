#include "lib/base/statistics/average.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/minimise/symmetric.h"
#include "lib/base/statistics/chi_square_of_mean.h"
#include "lib/base/statistics/significance.h"

namespace recharm {
namespace {

using fitting::ChiSquareOfMean;
using fitting::dot;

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
    if (!correlations.empty()) {
      Matrix among_kept(kept.size());
      for (std::size_t i = 0; i < kept.size(); ++i) {
        for (const std::size_t j : kept) among_kept[i].push_back(correlations[kept[i]][j]);
      }
      pulls = fitting::product(fitting::whitening_matrix(among_kept), pulls);
    }
    chi2 = dot(pulls, pulls);
  }
  average.scale_factor = std::max(1.0, std::sqrt(chi2 / static_cast<double>(kept.size() - 1)));
}

Average average_with(Vector (ChiSquareOfMean::*errors_of)() const,
                     const std::vector<Quantity>& items, const Matrix& correlations) {
  require_weights(items);
  const ChiSquareOfMean profile(items, correlations);
  const Vector errors = (profile.*errors_of)();
  const Vector weights = profile.weights(errors);
  const double mean_offset = dot(weights, profile.offsets());

  Average result{.mean = profile.origin() + mean_offset,
                 .error = profile.error_of_mean(errors),
                 .chi2 = profile.chi2(mean_offset, errors),
                 .ndf = static_cast<int>(items.size()) - 1,
                 .has_asymmetric_errors = profile.has_asymmetric_errors()};
  result.p_value = p_value(result.chi2, result.ndf);
  result.mean.follow(items, weights);
  for (std::size_t i = 0; i < items.size(); ++i) {
    result.items.push_back({.value = items[i].value(),
                            .error = errors[i],
                            .weight = weights[i],
                            .pull = (profile.offsets()[i] - mean_offset) / errors[i]});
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
    const Vector errors = profile.facing_errors();
    return std::sqrt(profile.chi2(dot(profile.weights(errors), profile.offsets()), errors));
  }

  const Quantity& measured = is_exact(a) ? b : a;
  const double gap = (is_exact(a) ? a : b).value() - measured.value();
  if (gap == 0) return 0;
  const double error = gap > 0 ? measured.error().plus : measured.error().minus;
  fitting::require_facing_error(error, is_exact(a) ? 1 : 0);
  return std::abs(gap) / error;
}

}  // namespace recharm
