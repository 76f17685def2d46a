#include "lib/amplitudes/studies/experiment.h"

#include <cmath>
#include <numeric>
#include <utility>

#include "lib/amplitudes/likelihood/accepted_events.h"
#include "lib/amplitudes/likelihood/free_parameters.h"
#include "lib/base/io/error.h"
#include "lib/base/io/transformed.h"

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
  std::vector<Sample> samples = transformed(experiments, &Experiment::sample);
  FreeParameters free(samples);
  const Vector truth = starts_of(free.unknowns);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    Sample& sample = samples[i];
    sample.model.parameters.set_values(free.bindings[i].values_at(truth));
    const AcceptedEvents stream(sample, {options.points.value_or(1U << 17U), options.seed});
    const SharedEvents accepted = shared(collected(stream), stream.file);
    sample.accepted = accepted;
    sample.shapes = {};  // Those events carry them.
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

}  // namespace recharm
