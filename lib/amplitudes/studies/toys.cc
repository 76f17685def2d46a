#include "lib/amplitudes/studies/toys.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/amplitudes/likelihood/expectation.h"
#include "lib/amplitudes/likelihood/judgement.h"
#include "lib/amplitudes/studies/quantities.h"
#include "lib/amplitudes/studies/simulation.h"
#include "lib/amplitudes/studies/toy_file.h"
#include "lib/base/io/transformed.h"
#include "lib/base/io/version.h"
#include "lib/base/numerics/jobs.h"
#include "lib/base/numerics/random.h"

namespace recharm {
namespace {

// Enough for an expected error, and each takes some 450 bytes.
constexpr std::uint64_t most_expected_events = 1U << 17U;
// Accepted events that are worth this many times the signal add a hundredth to an error.
constexpr double ample_accepted = 50;

bool is_costly(Likelihood& likelihood) {
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    if (likelihood.part(i).mean_rate().is_costly(starts_of(likelihood.unknowns()))) return true;
  }
  return false;
}

bool has_few_accepted(const Likelihood& likelihood) {
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    const Sample& sample = likelihood.samples()[i];
    if (!sample.accepted) continue;
    const double signal = sample.purity * static_cast<double>(sample.data->events.size());
    if (effective_accepted(likelihood, i, starts_of(likelihood.unknowns())).worth <
        ample_accepted * signal)
      return true;
  }
  return false;
}

// A fit would tell simulated signal by its data. Toys are picked from it, and so would fit well.
void warn_of_resonances(const Likelihood& likelihood, std::size_t index,
                        std::vector<std::string>& warnings) {
  const SharedStream& accepted = likelihood.samples()[index].accepted;
  if (!accepted) return;
  const double ratio = enrichment_of(likelihood, index, starts_of(likelihood.unknowns())).whole;
  if (!(ratio > 1.5)) return;
  warnings.push_back(fmt::format(
      "{}: the efficiency that it gives the model is {:.1f} times its mean. That is right after a "
      "selection round a resonance, but otherwise it may be simulated signal in place of phase "
      "space",
      accepted->file, ratio));
}

// A minimum that lies D higher on average scatters by about sqrt(2 D). One that is above 10 in
// several toys is then the lowest in fewer than one of a hundred. Equal ones are a symmetry.
bool has_rival(const Search& search) {
  return search.given_start_above ||
         std::ranges::any_of(search.minima, [&](const LocalMinimum& one) {
           return one.value - search.best.value > 0.02 && one.value - search.best.value < 10;
         });
}

// All that is random about one toy.
class Lots {
 public:
  Lots(std::size_t samples, std::size_t unknowns, std::uint64_t seed, std::size_t index)
      : samples_(samples), fit_(samples_ + 2 * unknowns), numbers_(fit_ + 1 + 4 * samples_) {
    RandomStream(seed, Purpose::toy_seeds).draw(index, numbers_);
  }

  std::uint64_t of_data(std::size_t sample) const { return seed_at(sample); }
  double of_constraint(std::size_t unknown) const { return gaussian_at(samples_ + 2 * unknown); }
  std::uint64_t of_fit() const { return seed_at(fit_); }
  std::uint64_t of_accepted(std::size_t sample) const { return seed_at(fit_ + 1 + 4 * sample); }
  std::uint64_t of_subtracted(std::size_t sample) const { return seed_at(fit_ + 2 + 4 * sample); }
  double of_purity(std::size_t sample) const { return gaussian_at(fit_ + 3 + 4 * sample); }

 private:
  std::uint64_t seed_at(std::size_t i) const {
    return static_cast<std::uint64_t>(numbers_[i] * 0x1p52);
  }
  double gaussian_at(std::size_t i) const {
    return std::sqrt(-2 * std::log(numbers_[i])) * std::cos(2 * std::numbers::pi * numbers_[i + 1]);
  }

  std::size_t samples_;
  std::size_t fit_;
  Vector numbers_;
};

// Simulates and fits one toy at a time.
class ToyFitter {
 public:
  // `expected` is the likelihood of data with no fluctuation. The last two must outlive it.
  ToyFitter(std::vector<Sample> samples, Likelihood& expected,
            const std::vector<Simulation>& simulations, const FitInputs& inputs)
      : inputs_(&inputs),
        free_(expected.free_parameters()),
        samples_(std::move(samples)),
        simulations_(&simulations) {
    const bool shares = !is_costly(expected);
    Likelihood first(simulated_samples(lots_of(0)),
                     {shares ? inputs.points.value_or(1U << 22U) : inputs.points, inputs.seed});
    warnings_ = warnings_at(first, starts_of(free_.unknowns));
    // The likelihood's own are about the rules, or the columns of the simulated data.
    for (const std::string& warning : first.warnings()) std::erase(warnings_, warning);
    for (std::size_t i = 0; i < samples_.size(); ++i) warn_of_resonances(first, i, warnings_);
    resamples_ = has_few_accepted(first);
    // More points reach further, and may need too large a table.
    if (shares && !resamples_ && !is_costly(first)) common_ = std::move(first);
  }

  // About the accepted events.
  const std::vector<std::string>& warnings() const { return warnings_; }

  // StartOptions::count for all toys. It is 1, unless the inputs give a number or one of the first
  // toys has a second minimum that chance could make the lowest.
  std::size_t starts_needed(std::size_t toys) const {
    constexpr std::size_t scouted_toys = 4;
    if (inputs_->starts > 0) return inputs_->starts;
    for (std::size_t index = 0; index < std::min(scouted_toys, toys); ++index) {
      const Lots lots = lots_of(index);
      try {
        Likelihood likelihood = likelihood_of(lots);
        if (has_rival(search_minima(likelihood, free_.unknowns, {0, lots.of_fit()}, Errors::rough)))
          return 0;
      } catch (const std::runtime_error&) {
        continue;  // That toy will be counted as failed.
      }
    }
    return 1;
  }

  Toy run(std::size_t index, std::size_t starts, Quantities quantities) const {
    const Lots lots = lots_of(index);
    try {
      Likelihood likelihood = likelihood_of(lots);
      const Search search = settled_search(likelihood, free_.unknowns, {starts, lots.of_fit()});
      const Minimum minimum = with_errors(likelihood, search.best);
      return {index, minimum.value, quantities.of(minimum), minimum.problems};
    } catch (const std::runtime_error& error) {
      return {.index = index, .problems = {{Trouble::not_converged, {}, error.what()}}};
    }
  }

 private:
  Lots lots_of(std::size_t index) const {
    return {samples_.size(), free_.unknowns.size(), inputs_->seed, index};
  }

  std::vector<Sample> simulated_samples(const Lots& lots) const {
    std::vector<Sample> samples = samples_;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      Sample& sample = samples[i];
      // Samples with the same purity and error share one measurement.
      const auto measured = std::ranges::find_if(samples_, [&](const Sample& one) {
        return one.purity == sample.purity && one.purity_error == sample.purity_error;
      });
      const double purity =
          sample.purity + sample.purity_error * lots.of_purity(measured - samples_.begin());
      sample.data = shared(simulations_->at(i).draw(lots.of_data(i), std::clamp(purity, 0.0, 1.0)));
      sample.background = simulations_->at(i).subtracted(lots.of_subtracted(i));
      if (resamples_ && sample.accepted)
        sample.accepted = replica_of(sample.accepted, lots.of_accepted(i));
    }
    return samples;
  }

  Likelihood likelihood_of(const Lots& lots) const {
    const std::vector<Sample> samples = simulated_samples(lots);
    Likelihood likelihood = common_ ? common_->with_data(transformed(samples, &Sample::data),
                                                         transformed(samples, &Sample::background))
                                    : Likelihood(samples, {inputs_->points, lots.of_fit()});

    std::vector<std::optional<Estimate>> constraints = free_.constraints;
    for (std::size_t i = 0; i < constraints.size(); ++i) {
      if (std::optional<Estimate>& outside = constraints[i])
        outside->value += lots.of_constraint(i) * outside->error;
    }
    likelihood.set_constraints(std::move(constraints));
    return likelihood;
  }

  Minimum with_errors(Likelihood& likelihood, Minimum minimum) const {
    const bool is_plain =
        !likelihood.is_weighted() && std::ranges::none_of(samples_, &Sample::purity_error);
    if (common_ && is_plain) return minimum;
    CovarianceParts parts = covariance_parts(likelihood, minimum);
    // What all toys share does not scatter between them.
    if (common_) std::ranges::fill(parts.monte_carlo, Vector(minimum.point.size()));
    return with_covariance(std::move(minimum), parts, likelihood);
  }

  const FitInputs* inputs_;
  FreeParameters free_;
  std::vector<Sample> samples_;
  const std::vector<Simulation>* simulations_;
  bool resamples_ = false;  // Whether each toy is normalised on a replica of the accepted events.
  std::optional<Likelihood> common_;  // Its normalisation serves all toys.
  std::vector<std::string> warnings_;
};

// With the values at which a fit starts, where a parameter that follows another has that one's.
std::vector<Simulation> simulations_of(std::vector<Sample> samples, const ToyOptions& options) {
  if (options.events.size() != samples.size()) {
    throw InputError({option("events")},
                     fmt::format("it is needed once for each model, in their order: {} against {}",
                                 options.events.size(), samples.size()));
  }
  const FreeParameters free(samples);
  return transformed(first_numbers(samples.size()), [&](std::size_t i) {
    samples[i].model.parameters.set_values(free.bindings[i].values_at(starts_of(free.unknowns)));
    return Simulation({samples[i], options.events[i]});
  });
}

Fingerprint fingerprint_of_toys(const std::vector<Source>& sources, const ToyOptions& options) {
  const FitInputs& inputs = options.inputs;
  Fingerprint traits{{"version", std::string(version)},
                     {"toys", std::to_string(options.toys)},
                     {"seed", std::to_string(inputs.seed)},
                     {"events", fmt::to_string(fmt::join(options.events, " "))},
                     {"starts", inputs.starts > 0 ? std::to_string(inputs.starts) : "default"},
                     {"points", inputs.points ? std::to_string(*inputs.points) : "default"}};
  std::ranges::move(fingerprint_of(sources), std::back_inserter(traits));
  if (inputs.is_what_if()) traits.push_back({"what_if", "true"});
  return traits;
}

}  // namespace

ToyStudy toys(const ToyOptions& options) {
  return toys(open_sources(options.inputs, SourceUse::toys), options);
}

ToyStudy toys(const std::vector<Source>& sources, const ToyOptions& options) {
  if (options.resume && options.output.empty())
    throw InputError({option("resume")}, "it needs " + option("output") + ", for the toys");
  const FitInputs& inputs = options.inputs;
  const std::vector<Sample> samples = transformed(sources, &Source::sample);
  const bool subtracts =
      std::ranges::any_of(samples, [](const Sample& one) { return one.background != nullptr; });
  if (subtracts && options.toys == 0)
    throw InputError("with a background to subtract, only toys give the errors; make some");
  const auto fingerprint = [&] { return fingerprint_of_toys(sources, options); };
  const std::vector<Simulation> simulations = simulations_of(samples, options);
  Likelihood expected = expected_likelihood(
      transformed(simulations,
                  [](const Simulation& one) { return one.for_expectation(most_expected_events); }),
      {std::min(inputs.points.value_or(UINT64_MAX), most_expected_events), inputs.seed});
  Minimum at_truth = minimise(expected, expected.unknowns(), Errors::rough);
  at_truth.point = starts_of(expected.unknowns());
  at_truth = with_corrected_errors(expected, std::move(at_truth));
  Quantities quantities(expected, {1U << 17U, inputs.seed}, {}, MeanRate::Shapes::many);
  ToyTruth truth{quantities.of(at_truth), expected.free_parameters().units, at_truth.problems,
                 warnings_of(sources)};
  std::ranges::copy(expected.free_parameters().warnings, std::back_inserter(truth.warnings));
  if (subtracts) {
    for (Fitted& one : truth.values) one.error.reset();
  }

  std::optional<ToyFitter> fitter;
  if (std::ranges::any_of(samples, [](const Sample& one) { return one.accepted != nullptr; })) {
    fitter.emplace(samples, expected, simulations, inputs);
    std::ranges::copy(fitter->warnings(), std::back_inserter(truth.warnings));
  }
  const auto add = [&](std::vector<Toy> made, const KeepToy& keep) {
    Jobs jobs{options.slice.indices(options.toys), "toys", inputs.progress, fingerprint};
    std::erase_if(jobs.numbers, [&](std::size_t index) {
      return std::ranges::binary_search(made, index, {}, &Toy::index);
    });
    if (jobs.numbers.empty()) return made;
    if (keep) jobs.keep = [&](const std::string& toy) { keep(unpacked<Toy>(toy)); };
    if (!fitter) fitter.emplace(samples, expected, simulations, inputs);
    const std::size_t starts = fitter->starts_needed(options.toys);
    const auto make = [&](std::size_t index) { return fitter->run(index, starts, quantities); };
    std::ranges::move(run_jobs<Toy>(jobs, make, inputs.runner), std::back_inserter(made));
    std::ranges::sort(made, {}, &Toy::index);
    return made;
  };
  ToyStudy study =
      options.output.empty()
          ? summarised(truth, add({}, nullptr), {})
          : study_in_file(options,
                          {fingerprint(), options.slice, {std::string(instruction_set())}, truth},
                          add);
  study.is_what_if = inputs.is_what_if();
  return study;
}

}  // namespace recharm
