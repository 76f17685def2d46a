#include "lib/amplitudes/studies/toy_fitter.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/covariance_parts.h"
#include "lib/amplitudes/likelihood/expectation.h"
#include "lib/amplitudes/likelihood/fit_warnings.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/likelihood/settling.h"
#include "lib/amplitudes/model/overlap_sum.h"
#include "lib/base/minimise/symmetric.h"
#include "lib/base/numerics/random.h"

namespace recharm {
namespace {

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
void warn_of_resonances(Likelihood& likelihood, std::size_t index,
                        std::vector<std::string>& warnings) {
  Sample even = likelihood.samples()[index];
  const SharedStream accepted = std::exchange(even.accepted, nullptr);
  if (!accepted) return;
  const Vector truth = starts_of(likelihood.unknowns());
  even.model = likelihood.model_at(index, truth);
  const Overlaps flat = sum_overlaps(even.model, AcceptedEvents(even, {1U << 15U}));
  const double ratio = likelihood.part(index).mean_rate().at(truth).value /
                       (flat.rate(even.model.couplings()) / flat.volume);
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

}  // namespace

// All that is random about one toy.
class ToyFitter::Lots {
 public:
  Lots(const ToyFitter& fitter, std::size_t index)
      : samples_(fitter.samples_.size()),
        fit_(samples_ + 2 * fitter.free_.unknowns.size()),
        numbers_(fit_ + 1 + 4 * samples_) {
    RandomStream(fitter.options_->seed, Purpose::toy_seeds).draw(index, numbers_);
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

ToyFitter::ToyFitter(const std::vector<Experiment>& experiments,
                     const std::vector<Simulation>& simulations, Likelihood& expected,
                     const ToyOptions& options)
    : options_(&options), free_(expected.free_parameters()), simulations_(&simulations) {
  for (const Experiment& experiment : experiments) samples_.push_back(experiment.sample);
  const bool shares = !is_costly(expected);
  Likelihood first(simulated_samples(Lots(*this, 0)),
                   {shares ? options.points.value_or(1U << 22U) : options.points, options.seed});
  warnings_ = warnings_at(first, starts_of(free_.unknowns));
  // The likelihood's own are about the rules, or the columns of the simulated data.
  for (const std::string& warning : first.warnings()) std::erase(warnings_, warning);
  for (std::size_t i = 0; i < samples_.size(); ++i) warn_of_resonances(first, i, warnings_);
  resamples_ = has_few_accepted(first);
  // More points reach further, and may need too large a table.
  if (shares && !resamples_ && !is_costly(first)) common_ = std::move(first);
}

std::vector<Sample> ToyFitter::simulated_samples(const Lots& lots) const {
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

Likelihood ToyFitter::likelihood_of(const Lots& lots) const {
  const std::vector<Sample> samples = simulated_samples(lots);
  std::vector<SharedEvents> data(samples.size());
  std::vector<SharedEvents> backgrounds(samples.size());
  std::ranges::transform(samples, data.begin(), &Sample::data);
  std::ranges::transform(samples, backgrounds.begin(), &Sample::background);
  Likelihood likelihood = common_ ? common_->with_data(data, backgrounds)
                                  : Likelihood(samples, {options_->points, lots.of_fit()});

  std::vector<std::optional<Estimate>> constraints = free_.constraints;
  for (std::size_t i = 0; i < constraints.size(); ++i) {
    if (std::optional<Estimate>& outside = constraints[i])
      outside->value += lots.of_constraint(i) * outside->error;
  }
  likelihood.set_constraints(std::move(constraints));
  return likelihood;
}

Minimum ToyFitter::with_errors(Likelihood& likelihood, Minimum minimum) const {
  const bool is_plain =
      !likelihood.is_weighted() && std::ranges::none_of(samples_, &Sample::purity_error);
  if (common_ && is_plain) return minimum;
  CovarianceParts parts = covariance_parts(likelihood, minimum);
  // What all toys share does not scatter between them.
  if (common_) parts.monte_carlo = fitting::zeros(minimum.point.size());
  minimum.covariance = parts.whole();
  add_open_phases(minimum, likelihood.unknowns());
  return minimum;
}

std::size_t ToyFitter::starts_needed() const {
  constexpr std::size_t scouted_toys = 4;
  if (options_->starts > 0) return options_->starts;
  for (std::size_t index = 0; index < std::min(scouted_toys, options_->toys); ++index) {
    const Lots lots(*this, index);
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

Toy ToyFitter::run(std::size_t index, std::size_t starts, Quantities quantities) const {
  const Lots lots(*this, index);
  try {
    Likelihood likelihood = likelihood_of(lots);
    const Search search = settled_search(likelihood, free_.unknowns, {starts, lots.of_fit()});
    const Minimum minimum = with_errors(likelihood, search.best);
    return {index, minimum.value, quantities.of(minimum), minimum.problems};
  } catch (const std::runtime_error& error) {
    return {.index = index, .problems = {{Trouble::not_converged, {}, error.what()}}};
  }
}

}  // namespace recharm
