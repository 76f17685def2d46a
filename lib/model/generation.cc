#include "lib/model/generation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <utility>

#include "lib/io/error.h"
#include "lib/kinematics/event_source.h"
#include "lib/model/fractions.h"
#include "lib/numerics/parallel.h"

namespace recharm {
namespace {

// Amplitudes that cancel leave a rate of rounding errors, which a few points show.
void expect_rate(const Model& model) { fit_fractions(model, Integrals(model, {.points = 1024})); }

class WeightedTrials {
 public:
  WeightedTrials(const Model& model, const PhaseSpace& space, const GenerationOptions& options)
      : source_(space,
                {options.seed, options.flat ? Purpose::flat_events : Purpose::signal_events}),
        weight_({space.weight(Momenta(space.masses())) * (options.flat ? 1 : model.intensity())},
                model.parameters.values()) {}

  Trials draw(std::uint64_t first, std::size_t count) const {
    Trials trials = source_.draw(first, count);
    Columns weights(1, count);
    weight_.run(trials.events.momenta, 0, weights);
    if (!std::ranges::all_of(weights[0], [](double weight) { return std::isfinite(weight); })) {
      throw NumericalError("the model's rate is not finite everywhere");
    }
    trials.events.weights.assign(weights[0].begin(), weights[0].end());
    return trials;
  }

 private:
  EventSource source_;
  Program weight_;
};

Generated keep_all(const WeightedTrials& source, std::size_t particles,
                   const GenerationOptions& options) {
  Generated made{Events(particles, options.events), options.events};
  made.events.weights.resize(options.events);
  for_each_in_parallel((options.events + options.step - 1) / options.step, [&](std::size_t step) {
    const std::size_t first = step * options.step;
    const Events part = source.draw(first, std::min(options.step, options.events - first)).events;
    for (std::size_t column = 0; column < part.momenta.width(); ++column) {
      std::ranges::copy(part.momenta[column], &made.events.momenta[column][first]);
    }
    std::ranges::copy(part.weights, &made.events.weights[first]);
  });
  return made;
}

struct Candidate {
  double survives_up_to = 0;  // The highest envelope under which it is accepted.
  std::array<FourVector<double>, 5> momenta;
};

struct Step {
  double largest_weight = 0;
  std::vector<Candidate> candidates;
};

// `envelope` is only a lower bound on what this step will be judged by, and saves memory.
Step candidates_of(const Trials& trials, double envelope) {
  const Events& events = trials.events;
  Step step{std::ranges::max(events.weights)};
  envelope = std::max(envelope, step.largest_weight);
  for (std::size_t row = 0; row < events.size(); ++row) {
    const double survives_up_to = events.weights[row] / trials.lots[row];
    if (!(survives_up_to > envelope)) continue;
    Candidate& candidate = step.candidates.emplace_back(Candidate{survives_up_to});
    for (std::size_t i = 0; i < events.particles(); ++i) {
      candidate.momenta.at(i) = events.momentum(row, i);
    }
  }
  return step;
}

Generated accept_and_reject(const WeightedTrials& source, std::size_t particles,
                            const GenerationOptions& options) {
  Generated made;
  std::deque<Candidate> accepted;
  double envelope = 0;
  const auto is_rejected = [&](const Candidate& one) { return one.survives_up_to <= envelope; };
  while (accepted.size() < options.events) {
    // Rounds grow, so that a small sample wastes little and a large one keeps all threads busy.
    std::vector<Step> round(std::clamp<std::size_t>(made.trials / options.step / 4, 2, 256));
    for_each_in_parallel(round.size(), [&](std::size_t i) {
      round[i] = candidates_of(source.draw(made.trials + i * options.step, options.step), envelope);
    });
    for (auto step = round.begin(); step != round.end() && accepted.size() < options.events;
         ++step) {
      if (step->largest_weight > envelope) {
        made.envelope_raises += made.trials > 0 ? 1 : 0;
        envelope = step->largest_weight;
        std::erase_if(accepted, is_rejected);
      }
      std::ranges::remove_copy_if(step->candidates, std::back_inserter(accepted), is_rejected);
      made.trials += options.step;
    }
    if (envelope == 0) throw InputError("the model has no rate at any of the first trials");
  }
  made.events = Events(particles, options.events);
  for (std::size_t row = 0; row < options.events; ++row) {
    for (std::size_t i = 0; i < particles; ++i) {
      made.events.set_momentum(row, i, accepted[row].momenta.at(i));
    }
  }
  return made;
}

}  // namespace

Generated generate(const Model& model, const GenerationOptions& options) {
  if (!options.flat) expect_rate(model);
  // Peaks would only lower the share of flat trials that are accepted.
  const bool has_peaks = options.weighted || !options.flat;
  const WeightedTrials source(model, has_peaks ? model.phase_space() : PhaseSpace(model.decay),
                              options);
  const std::size_t particles = model.decay.daughters.size();
  return options.weighted ? keep_all(source, particles, options)
                          : accept_and_reject(source, particles, options);
}

}  // namespace recharm
