#include "lib/papers/closure.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/studies/experiment.h"
#include "lib/amplitudes/studies/systematics.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/minimise/algebra.h"

namespace recharm {
namespace {

// By quantity: an error, or a shift with its scatter.
using Results = std::map<std::string, Estimate>;

std::string key_of(const Closure::Samples& samples) {
  std::ostringstream key;
  for (const auto& [file, events, purity, vetoes] : samples) {
    write_model_file(key, file);
    key << fmt::format("{} {}\n", events, purity);
    for (const Cut& veto : vetoes)
      key << fmt::format("{} {} {}\n", veto.variable, veto.range.low, veto.range.high);
  }
  return key.str();
}

void require_no_problem(const Minimum& minimum) {
  if (!minimum.problems.empty()) throw NumericalError(minimum.problems.front().message);
}

// To first order, a fit moves each quantity by the sum over events of these numbers times their scores.
Matrix responses_of(Refit& fit) {
  return transformed(fit.quantities.at(fit.minimum.point), [&](const Sloped& quantity) {
    return to_vector(to_eigen(fit.minimum.covariance) * as_eigen(quantity.gradient));
  });
}

// The variance between samples of the difference of two fits to the same one.
Vector variances_of_shifts(Refit& nominal, Refit& varied) {
  const Matrix before = responses_of(nominal);
  const Matrix after = responses_of(varied);
  Vector variances(before.size());
  for (std::size_t sample = 0; sample < nominal.likelihood.samples().size(); ++sample) {
    const Densities old_densities =
        nominal.likelihood.part(sample).densities(nominal.minimum.point);
    const Densities new_densities = varied.likelihood.part(sample).densities(varied.minimum.point);
    const std::vector<double>& weights = old_densities.events().events.weights;
    const auto part = [&](std::size_t first, std::size_t count) {
      const Columns old_scores = old_densities.scores(first, count);
      const Columns new_scores = new_densities.scores(first, count);
      Vector sums(before.size());
      for (std::size_t q = 0; q < sums.size(); ++q) {
        Vector effects(count);
        for (std::size_t k = 0; k < old_scores.width(); ++k) {
          for (std::size_t i = 0; i < count; ++i)
            effects[i] += after[q][k] * new_scores[k][i] - before[q][k] * old_scores[k][i];
        }
        for (std::size_t i = 0; i < count; ++i)
          sums[q] += weights[first + i] * effects[i] * effects[i];
      }
      return sums;
    };
    as_eigen(variances) += as_eigen(sum_over_blocks(0, weights.size(), before.size(), part));
  }
  return variances;
}

std::vector<Source> sources_of(const Closure::Samples& samples) {
  std::vector<Source> sources;
  for (const ClosureSample& given : samples) {
    ModelFile file = with_magnitudes(given.file);
    Sample sample{.model = build_model(file), .purity = given.purity, .vetoes = given.vetoes};
    sources.push_back({std::move(file), std::move(sample)});
  }
  return sources;
}

Refit fit_to_expectation(const std::vector<Source>& sources, const Closure::Samples& samples,
                         std::uint64_t points, const ExtraShares& extra) {
  std::vector<Experiment> experiments(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    experiments[i] = {sources[i].sample,
                      static_cast<std::uint64_t>(std::llround(samples[i].events))};
  }
  Likelihood likelihood = expected_likelihood(experiments, {points});
  Minimum minimum = minimise(likelihood, likelihood.unknowns(), Errors::rough);
  require_no_problem(minimum);
  Quantities quantities(likelihood, IntegrationOptions{points}, extra);
  return {std::move(likelihood), std::move(minimum), std::move(quantities)};
}

}  // namespace

struct Closure::Store {
  std::mutex mutex;
  std::map<std::string, Results> kept;

  // Two threads may both compute a result, since a lock held over parallel work could be met again.
  Estimate find(const std::string& key, const std::string& quantity,
                const std::function<Results()>& compute) {
    std::unique_lock lock(mutex);
    if (!kept.contains(key)) {
      lock.unlock();
      Results results = compute();
      lock.lock();
      kept.emplace(key, std::move(results));
    }
    const Results& results = kept.at(key);
    if (const auto found = results.find(quantity); found != results.end()) return found->second;
    throw InputError(
        unknown("quantity", quantity, transformed(results, &Results::value_type::first)));
  }
};

Closure::Closure(std::uint64_t points, ExtraShares extra)
    : points_(points), extra_(std::move(extra)), store_(std::make_shared<Store>()) {}

double Closure::error(const Samples& samples, const std::string& quantity) const {
  const auto errors = [&] {
    Refit nominal = fit_to_expectation(sources_of(samples), samples, points_, extra_);
    Results results;
    for (const Fitted& one : nominal.quantities.of(nominal.minimum))
      results[one.name] = {one.error.value_or(NAN)};
    return results;
  };
  return store_->find(key_of(samples), quantity, errors).value;
}

Quantity Closure::shift(const Samples& samples, const std::string& quantity,
                        const std::string& constant, const std::vector<double>& values) const {
  const auto shifts = [&] {
    std::vector<Source> sources = sources_of(samples);
    Refit nominal = fit_to_expectation(sources, samples, points_, extra_);
    for (std::size_t i = 0; i < sources.size(); ++i)
      sources[i].sample = nominal.likelihood.samples()[i];
    const std::vector<Fitted> before = nominal.quantities.of(nominal.minimum);
    Results results;
    for (const double value : values) {
      const Change change =
          changed_number(constant, [=](double, std::string_view) { return value; });
      Refit varied = refit(sources, change, nominal, Errors::rough);
      require_no_problem(varied.minimum);
      const std::vector<Fitted> after = varied.quantities.of(varied.minimum);
      const Vector variances = variances_of_shifts(nominal, varied);
      for (std::size_t i = 0; i < before.size(); ++i) {
        Estimate& largest = results[before[i].name];
        largest.value =
            std::max(largest.value,
                     std::abs(nominal.quantities.difference(i, after[i].value, before[i].value)));
        largest.error = std::max(largest.error, std::sqrt(variances[i]));
      }
    }
    return results;
  };
  const auto [size, scatter] = store_->find(
      fmt::format("{}{} {}", key_of(samples), constant, fmt::join(values, " ")), quantity, shifts);
  return Quantity(size).with_error(quantity, "scatter", {scatter, scatter});
}

}  // namespace recharm
