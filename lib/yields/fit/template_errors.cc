#include "lib/yields/fit/template_errors.h"

#include <cmath>
#include <utility>

#include "lib/base/minimise/symmetric.h"
#include "lib/base/numerics/random.h"

namespace recharm::tagging {
namespace {

// In standard deviations.
constexpr double parameter_step = 1e-4;
constexpr double pull_step = 1e-2;
constexpr int probes = 8;

Matrix responses_at(YieldLikelihood& likelihood, const Minimum& minimum) {
  const std::size_t size = minimum.point.size();
  Matrix responses(size, Vector(likelihood.mixture().template_bins()));
  for (std::size_t j = 0; j < size; ++j) {
    const double step = parameter_step * std::sqrt(minimum.covariance[j][j]);
    if (!(step > 0)) continue;
    const auto slopes = [&](double by) {
      Vector point = minimum.point;
      point[j] += by;
      return likelihood.template_slopes(point);
    };
    const Vector change = fitting::subtract(slopes(step), slopes(-step));
    for (std::size_t i = 0; i < size; ++i) {
      responses[i] =
          fitting::add(std::move(responses[i]), -minimum.covariance[i][j] / (2 * step), change);
    }
  }
  return responses;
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
    mixture.pull_templates(fitting::add(Vector(pulls.size()), size, pulls));
    loss += factor * likelihood.value(point, own);
    gradient = fitting::add(std::move(gradient), factor, own);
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
  Matrix matrix;
  for (const Vector& row : responses) matrix.push_back(fitting::product(responses, row));
  return matrix;
}

TemplateErrors template_errors(YieldLikelihood& likelihood, const Minimum& minimum) {
  TemplateErrors errors{responses_at(likelihood, minimum)};
  Vector gradient(minimum.point.size());
  errors.loss = mean_loss(likelihood, minimum.point, gradient);
  errors.corrections = fitting::product(minimum.covariance, gradient);
  return errors;
}

}  // namespace recharm::tagging
