#include "lib/yields/fit/yield_fit.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lib/base/io/error.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/difference.h"
#include "lib/base/numerics/random.h"
#include "lib/yields/fit/yield_floors.h"
#include "lib/yields/fit/yield_search.h"

namespace recharm::yields {
namespace {

// In standard deviations.
constexpr double parameter_step = 1e-4;
constexpr double pull_step = 1e-2;
constexpr int probes = 8;

Matrix responses_at(YieldLikelihood& likelihood, const Minimum& minimum) {
  Matrix slopes(minimum.point.size(), Vector(likelihood.mixture().template_bins()));
  for (std::size_t j = 0; j < slopes.size(); ++j) {
    const double step = parameter_step * std::sqrt(minimum.covariance[j][j]);
    const auto by_pulls = [&](double value) {
      Vector point = minimum.point;
      point[j] = value;
      return likelihood.template_slopes(point);
    };
    if (step > 0) slopes[j] = central_difference(by_pulls, minimum.point[j], step);
  }
  return to_rows(to_eigen(minimum.covariance).lazyProduct(-to_eigen(slopes)));
}

// Pulls of random signs give the trace of a Hessian as a second difference. The terms that mix two
// bins cancel on average, and matter only where there are so few that the loss is small.
double mean_loss(YieldLikelihood& likelihood, const Vector& point, Vector& gradient) {
  Mixture& mixture = likelihood.mixture();
  const RandomStream stream(1, Purpose::toy_events);
  Vector pulls(mixture.template_bins());
  Vector own(point.size());
  double loss = 0;
  const auto add = [&](double size, double factor) {
    mixture.pull_templates(to_vector(size * as_eigen(pulls)));
    loss += factor * likelihood.value(point, own);
    as_eigen(gradient) += factor * as_eigen(own);
  };
  for (int probe = 0; probe < probes; ++probe) {
    stream.draw(probe, pulls);
    for (double& pull : pulls) pull = pull < 0.5 ? -1 : 1;
    for (const double size : {pull_step, -pull_step}) add(size, 0.5 / (probes * size * size));
  }
  add(0, -1 / (pull_step * pull_step));
  return loss;
}

// The covariance of `minimum` must be the inverse of the Hessian.
TemplateErrors template_errors(YieldLikelihood& likelihood, const Minimum& minimum) {
  TemplateErrors errors{responses_at(likelihood, minimum)};
  Vector gradient(minimum.point.size());
  errors.loss = mean_loss(likelihood, minimum.point, gradient);
  errors.corrections = to_vector(to_eigen(minimum.covariance) * as_eigen(gradient));
  return errors;
}

// Moves the point and the intervals. A correction stops at a bound, or where a density would vanish.
void correct_bias(YieldLikelihood& likelihood, Vector& corrections, YieldFit& fit) {
  Vector point = fit.minimum.point;
  for (std::size_t i = 0; i < point.size(); ++i) {
    const Interval& bounds = fit.unknowns[i].bounds;
    if (!fit.minimum.error(i)) continue;
    point[i] = std::clamp(point[i] + corrections[i], bounds.low, bounds.high);
  }
  if (!std::isfinite(likelihood.value(point))) point = fit.minimum.point;
  corrections = to_vector(as_eigen(point) - as_eigen(fit.minimum.point));
  fit.minimum.point = std::move(point);
  for (auto& [k, interval] : fit.profiles) {
    if (interval.low) *interval.low += corrections[k];
    if (interval.high) *interval.high += corrections[k];
  }
}

}  // namespace

Matrix TemplateErrors::covariance() const {
  const MatrixXd moves = to_eigen(responses);
  return to_rows(moves.lazyProduct(moves.transpose()));
}

std::size_t YieldFit::free_parameters() const {
  return std::ranges::count(unknowns, false, &Unknown::fixed);
}

FittedNumber YieldFit::parameter(std::size_t place) const {
  return {unknowns[place].name, minimum.point[place],
          std::ranges::count(edges, place) > 0 ? std::nullopt : minimum.error(place),
          templates ? std::optional(as_eigen(templates->responses[place]).norm()) : std::nullopt};
}

double YieldFit::template_bias() const {
  double largest = 0;
  for (std::size_t k = 0; templates && k < yields; ++k)
    largest = std::max(largest,
                       std::abs(templates->corrections[k]) / minimum.error(k).value_or(HUGE_VAL));
  return largest;
}

YieldFit fit_mixture(Mixture& mixture, const Sample& sample, const YieldOptions& options) {
  if (holds_counts(sample) && forms_grid(sample)) {
    throw InputError({sample.file},
                     "the rows seem to be bins, but a weight is that of one event, and would give "
                     "far too large errors as a count; give a row for each event, and " +
                         option("bins"));
  }
  YieldLikelihood likelihood(mixture, sample, options.bins);
  YieldFit fit = search_minimum(likelihood, options);
  keep_shapes_positive(likelihood, fit);
  release_yields(likelihood, fit);

  Minimum& minimum = fit.minimum;
  const double unguarded = likelihood.has_guards()
                               ? YieldLikelihood(mixture, sample, options.bins).value(minimum.point)
                               : minimum.value;
  MatrixXd whole = to_eigen(minimum.covariance);
  if (sample.is_weighted)
    whole = sandwiched(to_eigen(likelihood.gradient_covariance(minimum.point)), whole);
  if (mixture.template_bins() > 0) {
    fit.templates = template_errors(likelihood, minimum);
    whole += to_eigen(fit.templates->covariance());
  }
  Matrix covariance = to_rows(whole);
  profile_small_yields(likelihood, covariance, fit);
  if (fit.templates) correct_bias(likelihood, fit.templates->corrections, fit);
  minimum.covariance = std::move(covariance);
  for (const std::size_t i : mixture.edges()) {
    if (!options.bins && !fit.unknowns[i].fixed) fit.edges.push_back(i);
  }
  minimum.value = unguarded / likelihood.scale();
  return fit;
}

}  // namespace recharm::yields
