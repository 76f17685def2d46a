#include "lib/studies/experiment.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "lib/io/error.h"
#include "lib/kinematics/event_rows.h"
#include "lib/kinematics/stream_passes.h"
#include "lib/likelihood/accepted_events.h"
#include "lib/likelihood/free_parameters.h"
#include "lib/model/cuts.h"
#include "lib/numerics/random.h"

namespace recharm {
namespace {

Events expected_events(const Model& model, const Events& accepted,
                       const std::vector<double>& background, double purity, double count) {
  const Columns intensity = model.evaluate({model.intensity()}, accepted);
  const std::vector<double>& weights = accepted.weights;
  const double rate = std::inner_product(weights.begin(), weights.end(), intensity[0].begin(), 0.0);
  const double volume = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (!std::isnormal(rate)) throw InputError("the model has no rate, or none that is finite");
  Events expected = accepted;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    expected.weights[i] *= count * (purity * intensity[0][i] / rate +
                                    (purity < 1 ? (1 - purity) * background[i] / volume : 0));
  }
  return expected;
}

}  // namespace

Likelihood expected_likelihood(const std::vector<Experiment>& experiments,
                               const NormalisationOptions& options) {
  std::vector<Sample> samples(experiments.size());
  std::ranges::transform(experiments, samples.begin(), &Experiment::sample);
  FreeParameters free(samples);
  const Vector truth = starts_of(free.unknowns);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    Sample& sample = samples[i];
    sample.model.parameters.set_values(free.bindings[i].values_at(truth));
    const AcceptedEvents stream(sample, {options.points.value_or(1U << 17U), options.seed});
    const SharedEvents accepted = shared(collected(stream), stream.file);
    sample.accepted = accepted;
    sample.data = shared(expected_events(
        sample.model, accepted->events, stream.background_densities(accepted->events),
        sample.purity, static_cast<double>(experiments[i].events)));
    sample.background = nullptr;
    sample.vetoes.clear();
    sample.is_expectation = true;
  }
  Likelihood likelihood(std::move(samples));
  for (std::size_t i = 0; i < truth.size(); ++i) {
    if (std::optional<Estimate>& outside = free.constraints[i]) outside->value = truth[i];
  }
  likelihood.set_constraints(free.constraints);
  return likelihood;
}

Simulation::Simulation(Experiment experiment, const Likelihood& expected, std::size_t sample)
    : experiment_(std::move(experiment)), expected_(&expected.samples().at(sample).data->events) {
  experiment_.sample.model = expected.samples()[sample].model;
  if (!experiment_.sample.accepted) signal_.emplace(experiment_.sample.model);
}

Events Simulation::draw(std::uint64_t seed) const {
  std::vector<double> lots(experiment_.events);
  RandomStream(seed, Purpose::toy_events).draw(0, lots);
  if (experiment_.sample.accepted) return picked_by_weight(*expected_, lots);
  const auto signal =
      std::ranges::count_if(lots, [&](double lot) { return lot < experiment_.sample.purity; });
  return joined(generated(signal, seed, false), generated(lots.size() - signal, seed, true));
}

Events Simulation::generated(std::uint64_t count, std::uint64_t seed, bool flat) const {
  const Sample& sample = experiment_.sample;
  std::vector<std::size_t> first(count);
  std::iota(first.begin(), first.end(), 0);
  if (count == 0) return {};
  for (std::uint64_t asked = count + (sample.vetoes.empty() ? 0 : count / 4 + 20);
       asked < 10'000 * (count + 20); asked *= 3) {
    const GenerationOptions options{asked, seed, flat};
    Generated made = signal_ && !flat ? (*signal_)(options) : generate(sample.model, options);
    const Events kept = outside_vetoes(sample.model, std::move(made.events), sample.vetoes);
    if (kept.size() >= count) return rows_of(kept, first);
  }
  throw InputError("the vetoes leave too little of the model to simulate");
}

}  // namespace recharm
