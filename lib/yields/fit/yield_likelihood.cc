#include "lib/yields/fit/yield_likelihood.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/minimise/algebra.h"

namespace recharm::yields {
namespace {

bool is_density(double value) { return value > 0 && std::isnormal(value); }

// What Mixture::expected() gives for one event of a flat shape.
double flat_share(const Cell& cell, const Axes& axes) {
  double share = 1;
  for (std::size_t a = 0; a < axes.size(); ++a) {
    const auto [low, high] = cell[a];
    share *= (low == high ? 1 : high - low) / axes[a].width();
  }
  return share;
}

}  // namespace

YieldLikelihood::YieldLikelihood(Mixture& mixture, const Sample& sample,
                                 std::optional<std::size_t> bins)
    : mixture_(&mixture),
      sample_(&sample),
      bins_(bins ? binned(sample, bins_on(sample.axes, *bins)) : std::vector<Entry>()),
      scale_(1 / sample.total().typical()) {}

void YieldLikelihood::guard(const Cell& point) {
  guards_.push_back({point, Weights::of_one(0.01 / scale_)});
}

template <typename Action>
void YieldLikelihood::for_each_entry(const Action& action) const {
  for (const auto* entries : {bins_.empty() ? &sample_->entries : &bins_, &guards_}) {
    for (const Entry& entry : *entries) {
      if (entry.weights.magnitudes > 0) action(entry);
    }
  }
}

double YieldLikelihood::expected(const Entry& entry, Vector& slopes) {
  std::ranges::fill(slopes, 0);
  return mixture_->expected(entry.cell, slopes);
}

double YieldLikelihood::value(const Vector& point) {
  Vector unused(point.size());
  return value(point, unused);
}

double YieldLikelihood::value(const Vector& point, Vector& gradient) {
  mixture_->set(point);
  std::ranges::fill(gradient, 0);
  // The last steps of a fit gain less than a double loses over a million events.
  long double sum = 0;
  for (std::size_t k = 0; k < mixture_->size(); ++k) {
    sum += point[k];
    gradient[k] = scale_;
  }
  Vector slopes(point.size());
  bool is_in_domain = true;
  for_each_entry([&](const Entry& entry) {
    if (!is_in_domain) return;
    const double mu = expected(entry, slopes);
    is_in_domain = is_density(mu);
    sum -= entry.weights.sum * std::log(mu);
    const double factor = scale_ * entry.weights.sum / mu;
    for (std::size_t i = 0; i < slopes.size(); ++i) gradient[i] -= factor * slopes[i];
  });
  return is_in_domain ? scale_ * static_cast<double>(sum) : HUGE_VAL;
}

Matrix YieldLikelihood::outer_products(const Vector& point, double Weights::* weight,
                                       double factor) {
  mixture_->set(point);
  MatrixXd sum = MatrixXd::Zero(std::ssize(point), std::ssize(point));
  Vector slopes(point.size());
  for_each_entry([&](const Entry& entry) {
    const double mu = expected(entry, slopes);
    sum.selfadjointView<Eigen::Lower>().rankUpdate(as_eigen(slopes) /= mu,
                                                   factor * entry.weights.*weight);
  });
  return to_rows(sum.selfadjointView<Eigen::Lower>());
}

Matrix YieldLikelihood::information(const Vector& point) {
  return outer_products(point, &Weights::magnitudes, scale_);
}

Matrix YieldLikelihood::gradient_covariance(const Vector& point) {
  return outer_products(point, &Weights::squares, scale_ * scale_);
}

Vector YieldLikelihood::template_slopes(const Vector& point) {
  mixture_->set(point);
  Vector unused(point.size());
  for_each_entry([&](const Entry& entry) {
    mixture_->add_to_sum(entry.cell, -scale_ * entry.weights.sum / expected(entry, unused));
  });
  return mixture_->take_template_slopes();
}

double YieldLikelihood::flat_value() const {
  const double events = sample_->total().sum;
  long double sum = events;
  for_each_entry([&](const Entry& entry) {
    sum -= entry.weights.sum * std::log(events * flat_share(entry.cell, sample_->axes));
  });
  return scale_ * static_cast<double>(sum);
}

std::optional<Entry> YieldLikelihood::find_stray(const Vector& point, const Matrix& covariance) {
  std::optional<Entry> stray;
  mixture_->set(point);
  Vector slopes(point.size());
  for_each_entry([&](const Entry& entry) {
    const double mu = expected(entry, slopes);
    // The model expects at most this many events in all places that are as empty.
    if (scale_ * mu / flat_share(entry.cell, sample_->axes) > 1e-6) return;
    for (double& slope : slopes) slope = slope / mu * scale_ * entry.weights.sum;
    if (sandwiched(covariance, slopes) > 1 && !stray) stray = entry;
  });
  return stray;
}

void YieldLikelihood::require_densities(const Vector& point) {
  mixture_->set(point);
  Vector slopes(point.size());
  for_each_entry([&](const Entry& entry) {
    const double mu = expected(entry, slopes);
    if (is_density(mu)) return;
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
  });
}

}  // namespace recharm::yields
