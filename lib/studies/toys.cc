#include "lib/studies/toys.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "lib/fit/vectors.h"
#include "lib/likelihood/sample_likelihood.h"
#include "lib/numerics/random.h"

namespace recharm {
namespace {

std::uint64_t as_seed(double uniform) { return static_cast<std::uint64_t>(uniform * 0x1p52); }

bool is_costly(Likelihood& likelihood) {
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    if (likelihood.part(i).mean_rate().is_costly(starts_of(likelihood.unknowns()))) return true;
  }
  return false;
}

class ToyFitter {
 public:
  ToyFitter(const std::vector<Experiment>& experiments, Likelihood& expected,
            const ToyOptions& options)
      : options_(&options), free_(expected.free_parameters()) {
    for (std::size_t i = 0; i < experiments.size(); ++i) {
      simulations_.emplace_back(experiments[i], expected, i);
      samples_.push_back(experiments[i].sample);
      samples_.back().background = nullptr;
      if (samples_.back().accepted) samples_.back().accepted = expected.samples()[i].accepted;
    }
    if (is_costly(expected)) return;
    common_.emplace(with(data_of(numbers_of(0))),
                    NormalisationOptions{options.points.value_or(1U << 22U), options.seed});
    // More points reach further, and may need too large a table.
    if (is_costly(*common_)) common_.reset();
  }

  Toy run(std::size_t index, Quantities quantities) const {
    const Vector numbers = numbers_of(index);
    const std::vector<SharedEvents> data = data_of(numbers);
    const std::uint64_t seed = as_seed(numbers.back());
    try {
      Likelihood likelihood =
          common_ ? common_->with_data(data) : Likelihood(with(data), {options_->points, seed});
      likelihood.set_constraints(drawn_constraints(numbers));
      const Minimum minimum =
          search_minima(likelihood, free_.unknowns, {options_->starts, seed}).best;
      return {index, minimum.value, quantities.of(minimum), minimum.problems};
    } catch (const std::runtime_error& error) {
      return {.index = index, .problems = {{Trouble::not_converged, {}, error.what()}}};
    }
  }

 private:
  // A seed for each sample, two numbers for each unknown, and a seed for the fit.
  Vector numbers_of(std::size_t index) const {
    Vector numbers(samples_.size() + 2 * free_.unknowns.size() + 1);
    RandomStream(options_->seed, Purpose::toy_seeds).draw(index, numbers);
    return numbers;
  }

  std::vector<SharedEvents> data_of(const Vector& numbers) const {
    std::vector<SharedEvents> data(samples_.size());
    for (std::size_t i = 0; i < data.size(); ++i)
      data[i] = shared(simulations_[i].draw(as_seed(numbers[i])));
    return data;
  }

  std::vector<Sample> with(const std::vector<SharedEvents>& data) const {
    std::vector<Sample> samples = samples_;
    for (std::size_t i = 0; i < data.size(); ++i) samples[i].data = data[i];
    return samples;
  }

  std::vector<std::optional<Estimate>> drawn_constraints(const Vector& numbers) const {
    std::vector<std::optional<Estimate>> constraints = free_.constraints;
    for (std::size_t i = 0; i < constraints.size(); ++i) {
      const double* const own = &numbers[samples_.size() + 2 * i];
      const double gaussian =
          std::sqrt(-2 * std::log(own[0])) * std::cos(2 * std::numbers::pi * own[1]);
      if (std::optional<Estimate>& outside = constraints[i])
        outside->value += gaussian * outside->error;
    }
    return constraints;
  }

  const ToyOptions* options_;
  FreeParameters free_;
  std::vector<Sample> samples_;
  std::vector<Simulation> simulations_;
  std::optional<Likelihood> common_;
};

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
  Likelihood expected = expected_likelihood(experiments, {options.points, options.seed});
  Minimum at_truth = minimise(expected, expected.unknowns(), Errors::rough);
  at_truth.point = starts_of(expected.unknowns());
  Quantities quantities(expected, {1U << 17U, options.seed});
  ToyTruth truth{quantities.of(at_truth), expected.free_parameters().units, at_truth.problems,
                 options.warnings};
  std::ranges::copy(expected.free_parameters().warnings, std::back_inserter(truth.warnings));

  std::vector<Toy> toys;
  if (options.store != nullptr) toys = options.store->begin(truth);
  if (const Jobs jobs = jobs_beside(toys, options); !jobs.numbers.empty()) {
    const ToyFitter fitter(experiments, expected, options);
    const auto make = [&](std::size_t index) { return fitter.run(index, quantities); };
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
