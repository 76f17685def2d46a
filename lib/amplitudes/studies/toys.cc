#include "lib/amplitudes/studies/toys.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "lib/amplitudes/likelihood/judgement.h"
#include "lib/amplitudes/studies/toy_fitter.h"
#include "lib/base/io/error.h"
#include "lib/base/minimise/vectors.h"

namespace recharm {
namespace {

// Enough for an expected error, and each takes some 450 bytes.
constexpr std::uint64_t most_expected_events = 1U << 17U;

// With the values at which a fit starts, where a parameter that follows another has that one's.
std::vector<Simulation> simulations_of(std::vector<Experiment> experiments) {
  std::vector<Sample> samples(experiments.size());
  std::ranges::transform(experiments, samples.begin(), &Experiment::sample);
  const FreeParameters free(samples);
  std::vector<Simulation> simulations;
  simulations.reserve(experiments.size());
  for (std::size_t i = 0; i < experiments.size(); ++i) {
    experiments[i].sample.model.parameters.set_values(
        free.bindings[i].values_at(starts_of(free.unknowns)));
    simulations.emplace_back(std::move(experiments[i]));
  }
  return simulations;
}

Likelihood expectation_of(const std::vector<Simulation>& simulations, const ToyOptions& options) {
  std::vector<Experiment> experiments;
  experiments.reserve(simulations.size());
  for (const Simulation& one : simulations)
    experiments.push_back(one.for_expectation(most_expected_events));
  const std::uint64_t points = std::min(options.points.value_or(UINT64_MAX), most_expected_events);
  return expected_likelihood(experiments, {points, options.seed});
}

double mean_of(const Vector& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0) / static_cast<double>(numbers.size());
}

double deviation_of(const Vector& numbers) {
  const Vector apart = fitting::add(numbers, -mean_of(numbers), Vector(numbers.size(), 1));
  return fitting::norm(apart) / std::sqrt(numbers.size() - 1);
}

PullSummary summary_of(const std::vector<Toy>& toys, const ToyTruth& truth, std::size_t index) {
  const Fitted& expected = truth.values[index];
  PullSummary summary{expected.name, index < truth.units.size() ? truth.units[index] : "",
                      expected.value, expected.error};
  Vector misses;
  Vector errors;
  Vector pulls;
  for (const Toy& toy : toys) {
    if (toy.quantities.empty()) continue;
    const auto& [name, value, error] = toy.quantities[index];
    if (!error || *error < 1e-12 * std::abs(value))
      continue;  // As of the only fraction, which is 1.
    const double miss = value - expected.value;
    misses.push_back(summary.unit == "rad" ? std::remainder(miss, 2 * std::numbers::pi) : miss);
    errors.push_back(*error);
    pulls.push_back(misses.back() / *error);
  }
  summary.count = pulls.size();
  if (pulls.empty()) return summary;
  summary.mean_error = mean_of(errors);
  const auto covered =
      std::ranges::count_if(pulls, [](double pull) { return std::abs(pull) <= 1; });
  summary.coverage = static_cast<double>(covered) / static_cast<double>(toys.size());
  if (pulls.size() < 2) return summary;
  const double width = deviation_of(pulls);
  summary.mean = {mean_of(pulls), width / std::sqrt(pulls.size())};
  summary.width = {width, width / std::sqrt(2 * (pulls.size() - 1))};
  summary.spread = deviation_of(misses);
  return summary;
}

Jobs jobs_beside(const std::vector<Toy>& finished, const ToyOptions& options) {
  Jobs jobs{options.slice.indices(options.toys), "toys", options.progress,
            [&options] { return options.fingerprint; }};
  std::vector<bool> is_finished(options.toys);
  for (const Toy& toy : finished) is_finished.at(toy.index) = true;
  std::erase_if(jobs.numbers, [&](std::size_t index) { return is_finished[index]; });
  if (ToyStore* const store = options.store)
    jobs.keep = [store](const std::string& toy) { store->keep(unpacked<Toy>(toy)); };
  return jobs;
}

}  // namespace

std::size_t ToyStudy::failed() const {
  return std::ranges::count_if(toys, [](const Toy& toy) { return !toy.problems.empty(); });
}

ToyStudy run_toys(const std::vector<Experiment>& experiments, const ToyOptions& options) {
  const auto any_has = [&](auto Sample::* member) {
    return std::ranges::any_of(
        experiments, [&](const Experiment& one) { return one.sample.*member != nullptr; });
  };
  if (any_has(&Sample::background) && options.toys == 0)
    throw InputError("with a background to subtract, only toys give the errors; make some");
  std::vector<Simulation> simulations = simulations_of(experiments);
  Likelihood expected = expectation_of(simulations, options);
  Minimum at_truth = minimise(expected, expected.unknowns(), Errors::rough);
  at_truth.point = starts_of(expected.unknowns());
  at_truth = with_corrected_errors(expected, std::move(at_truth));
  Quantities quantities(expected, {1U << 17U, options.seed});
  ToyTruth truth{quantities.of(at_truth), expected.free_parameters().units, at_truth.problems,
                 options.warnings};
  std::ranges::copy(expected.free_parameters().warnings, std::back_inserter(truth.warnings));
  if (any_has(&Sample::background)) {
    for (Fitted& one : truth.values) one.error.reset();
  }

  std::optional<ToyFitter> fitter;
  if (any_has(&Sample::accepted)) {
    fitter.emplace(experiments, simulations, expected, options);
    std::ranges::copy(fitter->warnings(), std::back_inserter(truth.warnings));
  }
  std::vector<Toy> toys;
  if (options.store != nullptr) toys = options.store->begin(truth);
  if (const Jobs jobs = jobs_beside(toys, options); !jobs.numbers.empty()) {
    if (!fitter) fitter.emplace(experiments, simulations, expected, options);
    const std::size_t starts = fitter->starts_needed();
    const auto make = [&](std::size_t index) { return fitter->run(index, starts, quantities); };
    std::ranges::move(run_jobs<Toy>(jobs, make, options.runner), std::back_inserter(toys));
  }
  std::ranges::sort(toys, {}, &Toy::index);
  if (options.store != nullptr) options.store->end(toys);
  return summarised(truth, std::move(toys));
}

ToyStudy summarised(const ToyTruth& truth, std::vector<Toy> toys) {
  ToyStudy study{std::move(toys), {}, truth.units.size(), truth.problems, truth.warnings};
  for (std::size_t i = 0; i < truth.values.size(); ++i)
    study.summaries.push_back(summary_of(study.toys, truth, i));
  return study;
}

}  // namespace recharm
