#include "lib/tagging/yield_likelihood.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/fit/symmetric.h"
#include "lib/io/error.h"

namespace recharm::tagging {
namespace {

bool is_density(double value) { return value > 0 && std::isnormal(value); }

bool is_empty(const Entry& entry) { return entry.weights.magnitudes == 0; }

}  // namespace

YieldLikelihood::YieldLikelihood(Mixture& mixture, const Sample& sample)
    : mixture_(&mixture),
      sample_(&sample),
      scale_(sample.total().magnitudes / sample.total().squares) {}

double YieldLikelihood::expected(const Entry& entry, Vector& slopes) {
  std::ranges::fill(slopes, 0);
  double sum = 0;
  for (std::size_t k = 0; k < mixture_->components().size(); ++k) {
    sum += mixture_->expected(k, entry.cell, slopes);
  }
  return sum;
}

double YieldLikelihood::value(const Vector& point, Vector& gradient) {
  mixture_->set(point);
  std::ranges::fill(gradient, 0);
  // The last steps of a fit gain less than a double loses over a million events.
  long double sum = 0;
  for (std::size_t k = 0; k < mixture_->components().size(); ++k) {
    sum += point[k];
    gradient[k] = scale_;
  }
  Vector slopes(point.size());
  for (const Entry& entry : sample_->entries) {
    if (is_empty(entry)) continue;
    const double mu = expected(entry, slopes);
    if (!is_density(mu)) return HUGE_VAL;
    sum -= entry.weights.sum * std::log(mu);
    const double factor = scale_ * entry.weights.sum / mu;
    for (std::size_t i = 0; i < slopes.size(); ++i) gradient[i] -= factor * slopes[i];
  }
  return scale_ * static_cast<double>(sum);
}

Matrix YieldLikelihood::outer_products(const Vector& point, double Weights::* weight,
                                       double factor) {
  mixture_->set(point);
  Matrix sum = fitting::zeros(point.size());
  Vector slopes(point.size());
  for (const Entry& entry : sample_->entries) {
    if (is_empty(entry)) continue;
    const double mu = expected(entry, slopes);
    for (double& slope : slopes) slope /= mu;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      sum[i] = fitting::add(std::move(sum[i]), factor * entry.weights.*weight * slopes[i], slopes);
    }
  }
  return sum;
}

Matrix YieldLikelihood::information(const Vector& point) {
  return outer_products(point, &Weights::magnitudes, scale_);
}

Matrix YieldLikelihood::gradient_covariance(const Vector& point) {
  return outer_products(point, &Weights::squares, scale_ * scale_);
}

void YieldLikelihood::require_densities(const Vector& point) {
  mixture_->set(point);
  Vector slopes(point.size());
  for (const Entry& entry : sample_->entries) {
    if (is_empty(entry)) continue;
    const double mu = expected(entry, slopes);
    if (is_density(mu)) continue;
    const std::string event = describe(entry.cell, sample_->axes);
    throw InputError(
        {sample_->file, entry.line},
        !std::isfinite(mu)
            ? fmt::format("the density is not finite at this event, with {}; check the values "
                          "that are fixed or started",
                          event)
            : fmt::format("the density is {} at this event, with {}; narrow the range, or add a "
                          "shape that covers it",
                          mu < 0 ? "negative" : "zero", event));
  }
}

}  // namespace recharm::tagging
