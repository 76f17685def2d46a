#include "lib/yields/fit/template_errors.h"

#include <cmath>

#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/difference.h"
#include "lib/base/numerics/random.h"
#include "lib/yields/fit/yield_likelihood.h"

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

}  // namespace

Matrix TemplateErrors::covariance() const {
  const MatrixXd moves = to_eigen(responses);
  return to_rows(moves.lazyProduct(moves.transpose()));
}

TemplateErrors template_errors(YieldLikelihood& likelihood, const Minimum& minimum) {
  TemplateErrors errors{responses_at(likelihood, minimum)};
  Vector gradient(minimum.point.size());
  errors.loss = mean_loss(likelihood, minimum.point, gradient);
  errors.corrections = to_vector(to_eigen(minimum.covariance) * as_eigen(gradient));
  return errors;
}

}  // namespace recharm::yields
