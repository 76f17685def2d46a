#include "lib/yields/fit/yield_fit.h"

#include <algorithm>
#include <utility>

#include "lib/base/io/error.h"
#include "lib/base/minimise/symmetric.h"
#include "lib/yields/fit/yield_floors.h"
#include "lib/yields/fit/yield_search.h"

namespace recharm::tagging {
namespace {

// Moves the point and the intervals. A correction stops at a bound, or where a density would vanish.
void correct_bias(YieldLikelihood& likelihood, Vector& corrections, YieldFit& fit) {
  Vector point = fit.minimum.point;
  for (std::size_t i = 0; i < point.size(); ++i) {
    const Interval& bounds = fit.unknowns[i].bounds;
    if (!fit.minimum.error(i)) continue;
    point[i] = std::clamp(point[i] + corrections[i], bounds.low, bounds.high);
  }
  Vector unused(point.size());
  if (!std::isfinite(likelihood.value(point, unused))) point = fit.minimum.point;
  corrections = fitting::subtract(point, fit.minimum.point);
  fit.minimum.point = std::move(point);
  for (auto& [k, interval] : fit.profiles) {
    if (interval.low) *interval.low += corrections[k];
    if (interval.high) *interval.high += corrections[k];
  }
}

}  // namespace

std::size_t YieldFit::free_parameters() const {
  return std::ranges::count(unknowns, false, &Unknown::fixed);
}

std::optional<double> YieldFit::error(std::size_t unknown) const {
  return std::ranges::count(edges, unknown) > 0 ? std::nullopt : minimum.error(unknown);
}

double YieldFit::template_bias() const {
  double largest = 0;
  for (std::size_t k = 0; templates && k < yields; ++k)
    largest = std::max(largest,
                       std::abs(templates->corrections[k]) / minimum.error(k).value_or(HUGE_VAL));
  return largest;
}

YieldFit fit_yields(Mixture& mixture, const Sample& sample, const YieldOptions& options) {
  if (holds_counts(sample) && forms_grid(sample)) {
    throw InputError({sample.file},
                     "the rows seem to be bins, but a weight is that of one event, and would give "
                     "far too large errors as a count; give a row for each event, and --bins");
  }
  YieldLikelihood likelihood(mixture, sample, options.bins);
  std::vector<Unknown> nominal;
  YieldFit fit = search_minimum(likelihood, sample, options, nominal);
  keep_shapes_positive(likelihood, nominal, fit);
  release_yields(likelihood, nominal, fit);

  Minimum& minimum = fit.minimum;
  Vector unused(nominal.size());
  const double unguarded =
      likelihood.has_guards()
          ? YieldLikelihood(mixture, sample, options.bins).value(minimum.point, unused)
          : minimum.value;
  Matrix covariance = minimum.covariance;
  if (sample.is_weighted)
    covariance = fitting::transformed(likelihood.gradient_covariance(minimum.point), covariance);
  if (mixture.template_bins() > 0) {
    const Matrix more = fit.templates.emplace(template_errors(likelihood, minimum)).covariance();
    for (std::size_t i = 0; i < more.size(); ++i)
      covariance[i] = fitting::add(std::move(covariance[i]), 1, more[i]);
  }
  profile_small_yields(likelihood, nominal, covariance, fit);
  if (fit.templates) correct_bias(likelihood, fit.templates->corrections, fit);
  minimum.covariance = std::move(covariance);
  for (const std::size_t i : mixture.edges()) {
    if (!options.bins && !fit.unknowns[i].fixed) fit.edges.push_back(i);
  }
  minimum.value = unguarded / likelihood.scale();
  return fit;
}

FittedMixture fit_with_enough_events(const std::function<Mixture(std::size_t)>& build,
                                     std::size_t most_bins, const Sample& sample,
                                     const YieldOptions& options) {
  constexpr std::size_t fewest_bins = 10;
  FittedMixture best{build(most_bins), {}, most_bins};
  best.fit = fit_yields(best.mixture, sample, options);
  for (std::size_t bins = most_bins * 2 / 3; bins >= fewest_bins && best.fit.template_bias() > 0.5;
       bins = bins * 2 / 3) {
    Mixture coarser = build(bins);
    // A smeared template has bins of its own.
    if (coarser.template_bins() == best.mixture.template_bins()) break;
    YieldFit fit = fit_yields(coarser, sample, options);
    best = {std::move(coarser), std::move(fit), bins};
  }
  return best;
}

}  // namespace recharm::tagging
