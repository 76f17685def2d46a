#include "lib/likelihood/likelihood.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/fit/symmetric.h"
#include "lib/formula/program.h"
#include "lib/io/error.h"
#include "lib/likelihood/negative_weights.h"

namespace recharm {
namespace {

[[noreturn]] void blame_accepted(const Model& model, const EventStream& accepted) {
  const Program intensity({model.intensity()}, model.parameters.values());
  for (std::size_t batch = 0; batch < accepted.batch_count(); ++batch) {
    const Columns values = intensity(accepted.batch(batch).momenta);
    const auto bad = std::ranges::find_if(values[0], [](double x) { return !std::isfinite(x); });
    if (bad == values[0].end()) continue;
    throw InputError(place_of(accepted, batch, bad - values[0].begin()),
                     "the model is not finite for this event");
  }
  throw InputError(
      "the model has no rate at the start of the fit: its couplings are zero, or its amplitudes "
      "cancel");
}

// Some events of a sample, whose scores are taken about `centre`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
  Vector centre;
};

// Adds the outer products of the scores, each times the size of its weight to this power.
void add_outer_products(const Densities& densities, const Span& span, int power, Matrix& matrix) {
  const FittedEvents& fitted = densities.events();
  const std::size_t size = matrix.size();
  const Vector sums =
      sum_over_blocks(span.begin, span.end, size * size, [&](std::size_t first, std::size_t count) {
        Columns scores = densities.scores(first, count);
        Vector roots(count);
        for (std::size_t i = 0; i < count; ++i) {
          const double weight = std::abs(fitted.scale * fitted.events.weights[first + i]);
          roots[i] = power == 2 ? weight : std::sqrt(weight);
        }
        for (std::size_t j = 0; j < size; ++j) {
          const std::span<double> row = scores[j];
          const double centre = span.centre.empty() ? 0 : span.centre[j];
          for (std::size_t i = 0; i < count; ++i) row[i] = (row[i] - centre) * roots[i];
        }
        Vector own(size * size);
        add_products(scores.view(), own);
        return own;
      });
  for (std::size_t j = 0; j < size; ++j) {
    for (std::size_t k = 0; k < size; ++k)
      matrix[j][k] += sums[std::max(j, k) * size + std::min(j, k)];
  }
}

Span about_their_mean(const Densities& densities, Span span, std::size_t size) {
  const std::vector<double>& weights = densities.events().events.weights;
  const Vector sums =
      sum_over_blocks(span.begin, span.end, size + 1, [&](std::size_t first, std::size_t count) {
        const Columns scores = densities.scores(first, count);
        Vector own(size + 1, std::reduce(&weights[first], &weights[first] + count));
        for (std::size_t j = 0; j < size; ++j) {
          own[j] = std::transform_reduce(scores[j].begin(), scores[j].end(), &weights[first], 0.0);
        }
        return own;
      });
  span.centre = fitting::add(Vector(size), 1 / sums.back(), sums);
  return span;
}

}  // namespace

Likelihood::Likelihood(std::vector<Sample> samples, const NormalisationOptions& options)
    : samples_(std::make_shared<const std::vector<Sample>>(std::move(samples))), free_(*samples_) {
  const Vector start = starts_of(free_.unknowns);
  for (std::size_t i = 0; i < samples_->size(); ++i) {
    parts_.push_back(normalised(i, options));
    if (!std::isnormal(mean_rate(i).at(start).value))
      blame_accepted(model_at(i, start), *accepted(i));
    take_data(i);
  }
}

Likelihood::Part Likelihood::normalised(std::size_t sample,
                                        const NormalisationOptions& options) const {
  const Sample& own = samples()[sample];
  const auto waves = std::make_shared<const Waves>(own.model, free_.bindings[sample]);
  const auto programs = std::make_shared<const DensityPrograms>(*waves);
  const auto on_at_least = [&](std::uint64_t least) {
    const auto usual = std::clamp<std::uint64_t>(64 * own.data->events.size(), least, 1U << 23U);
    const auto accepted = std::make_shared<const AcceptedEvents>(
        own, IntegrationOptions{options.points.value_or(usual), options.seed});
    return Part{accepted, {waves, accepted}, programs};
  };
  Part part = on_at_least(1U << 20U);
  if (!own.accepted && !options.points && part.mean_rate.is_costly(starts_of(free_.unknowns)))
    return on_at_least(1U << 17U);
  return part;
}

void Likelihood::take_data(std::size_t sample) {
  Part& part = parts_[sample];
  part.events = std::make_shared<const FittedEvents>(samples()[sample], *part.accepted);
  std::optional<FittedEvents> floored = with_floor(*part.events, *part.accepted);
  part.floored = floored ? std::make_shared<const FittedEvents>(std::move(*floored)) : part.events;
  part.functions = {};
  if (samples()[sample].is_expectation) return;
  std::vector<double> values = densities(sample, starts_of(free_.unknowns)).values();
  values.resize(part.events->events.size());
  // The density is 1 on average, so anything this small is a zero with rounding errors.
  const auto bad =
      std::ranges::find_if(values, [](double p) { return !(p > 1e-25 && std::isfinite(p)); });
  if (bad == values.end()) return;
  throw InputError(part.events->place_of(bad - values.begin()),
                   std::isfinite(*bad) ? "the density is zero for this event: veto it, or add an "
                                         "amplitude or a background that reaches it"
                                       : "the density is not finite for this event");
}

Likelihood Likelihood::with_data(const std::vector<SharedEvents>& data) const {
  std::vector<Sample> samples = *samples_;
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i].data = data.at(i);
  Likelihood other = *this;
  other.samples_ = std::make_shared<const std::vector<Sample>>(std::move(samples));
  for (std::size_t i = 0; i < parts_.size(); ++i) other.take_data(i);
  return other;
}

void Likelihood::set_constraints(std::vector<std::optional<Estimate>> constraints) {
  free_.constraints = std::move(constraints);
}

Densities Likelihood::densities(std::size_t sample, const Vector& point) {
  Part& part = parts_.at(sample);
  const Waves& waves = part.mean_rate.waves();
  const auto compute = [&] { return waves.functions_at(point, part.floored->events); };
  return {part.floored, part.functions.at(waves.shapes_at(point), compute), part.programs,
          waves.at(point), part.mean_rate.at(point)};
}

double Likelihood::value(const Vector& point, Vector& gradient) {
  double sum = 0;
  std::ranges::fill(gradient, 0);
  for (std::size_t sample = 0; sample < parts_.size(); ++sample) {
    const Sloped own = densities(sample, point).negative_log_likelihood();
    sum += own.value;
    gradient = fitting::add(std::move(gradient), 1, own.gradient);
  }
  for (std::size_t i = 0; i < point.size(); ++i) {
    const std::optional<Estimate>& outside = free_.constraints[i];
    if (!outside) continue;
    const double pull = (point[i] - outside->value) / outside->error;
    sum += pull * pull / 2;
    gradient[i] += pull / outside->error;
  }
  return sum;
}

Matrix Likelihood::constraints_information() const {
  Matrix matrix = fitting::zeros(free_.unknowns.size());
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    if (const std::optional<Estimate>& outside = free_.constraints[i])
      matrix[i][i] = std::pow(outside->error, -2);
  }
  return matrix;
}

Matrix Likelihood::information(const Vector& point) {
  Matrix matrix = constraints_information();
  for (std::size_t sample = 0; sample < parts_.size(); ++sample) {
    add_outer_products(densities(sample, point), {0, parts_[sample].floored->events.size()}, 1,
                       matrix);
  }
  return matrix;
}

Matrix Likelihood::gradient_variance(const Vector& point) {
  Matrix matrix = constraints_information();
  for (std::size_t sample = 0; sample < parts_.size(); ++sample) {
    const Densities own = densities(sample, point);
    const FittedEvents& fitted = own.events();
    const std::size_t floor = fitted.events.size() - fitted.floor_size;
    // A total that is tied to another does not fluctuate against it.
    for (const auto& [span, is_tied] : {std::pair(Span{0, fitted.data_size}, fitted.is_tied),
                                        std::pair(Span{fitted.data_size, floor}, fitted.is_tied),
                                        std::pair(Span{floor, fitted.events.size()}, true)}) {
      add_outer_products(own, is_tied ? about_their_mean(own, span, point.size()) : span, 2,
                         matrix);
    }
  }
  return matrix;
}

Model Likelihood::model_at(std::size_t sample, const Vector& point) const {
  Model model = samples().at(sample).model;
  model.parameters.set_values(free_.bindings[sample].values_at(point));
  model.given_fractions.clear();
  return model;
}

bool Likelihood::is_weighted() const {
  return std::ranges::any_of(parts_, [](const Part& part) { return part.events->is_weighted; });
}

std::vector<std::string> Likelihood::warnings() const {
  std::vector<std::string> all = free_.warnings;
  for (const Part& part : parts_)
    all.insert(all.end(), part.events->warnings.begin(), part.events->warnings.end());
  return all;
}

}  // namespace recharm
