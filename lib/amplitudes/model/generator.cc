#include "lib/amplitudes/model/generator.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/model/channel_shares.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/point_sets.h"
#include "lib/base/io/error.h"
#include "lib/base/numerics/in_order.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

// Amplitudes that cancel leave a rate of rounding errors, which a few points show.
void expect_rate(const Model& model) { fit_fractions(model, Integrals(model, {.points = 1024})); }

Program weight_of(const Model& model, bool is_flat, EventSource& source) {
  PhaseSpace space = phase_space_of(model);
  if (!is_flat) {
    expect_rate(model);
    space.set_shares(shares_for_generation(model, source));
    source.set_shares(space.shares());
  }
  return Program({space.weight(Momenta(space.masses())) * (is_flat ? 1 : model.intensity())},
                 model.parameters.values());
}

struct Candidate {
  std::uint64_t trial = 0;
  double survives_up_to = 0;  // The highest envelope under which it is accepted.
};

struct Step {
  double largest_weight = 0;
  std::vector<Candidate> candidates;
};

// `envelope` is only a lower bound on what this step will be judged by, and saves memory.
Step candidates_of(const Trials& trials, std::uint64_t first, double envelope) {
  const std::span<const double> weights = trials.values[0];
  Step step{std::ranges::max(weights)};
  envelope = std::max(envelope, step.largest_weight);
  for (std::size_t row = 0; row < weights.size(); ++row) {
    const double survives_up_to = weights[row] / trials.lots[row];
    if (survives_up_to > envelope) step.candidates.push_back({first + row, survives_up_to});
  }
  return step;
}

// The numbers of the trials that are accepted.
std::vector<std::uint64_t> accept_and_reject(const Generator& generator,
                                             const GenerationOptions& options,
                                             std::size_t step_size, Generated& made) {
  std::vector<Candidate> accepted;
  std::atomic<double> envelope = 0;
  const auto is_rejected = [&](const Candidate& one) { return one.survives_up_to <= envelope; };
  std::atomic<bool> is_done = options.events == 0;
  const auto judge = [&](const Step& step) {
    if (is_done) return;
    if (step.largest_weight > envelope) {
      made.envelope_raises += made.trials > 0 ? 1 : 0;
      envelope = step.largest_weight;
      std::erase_if(accepted, is_rejected);
    }
    if (envelope == 0) throw InputError("the model has no rate at any of the first trials");
    std::ranges::remove_copy_if(step.candidates, std::back_inserter(accepted), is_rejected);
    made.trials += step_size;
    is_done = accepted.size() >= options.events;
  };
  std::uint64_t begun = 0;
  run_in_order([&]() -> Task {
    if (is_done) return nullptr;
    return [&, first = std::exchange(begun, begun + step_size)]() -> Finish {
      return std::bind_front(
          judge, candidates_of(generator.trials(options.seed, first, step_size), first, envelope));
    };
  });
  std::vector<std::uint64_t> numbers(options.events);
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = accepted[i].trial;
  return numbers;
}

}  // namespace

Generator::Generator(const Model& model) : Generator(model, false) {}
Generator Generator::of_phase_space(const Model& model) { return {model, true}; }

Generator::Generator(const Model& model, bool is_flat)
    : source_(phase_space_of(model)),
      purpose_(is_flat ? Purpose::flat_events : Purpose::signal_events),
      particles_(model.decay.daughters.size()),
      weight_(weight_of(model, is_flat, source_)) {}

Trials Generator::trials(std::uint64_t seed, std::uint64_t first, std::size_t count) const {
  Trials made = source_.trials({seed, purpose_}, first, count, weight_);
  if (!std::ranges::all_of(made.values[0], [](double weight) { return std::isfinite(weight); }))
    throw NumericalError("the model's rate is not finite everywhere");
  return made;
}

Generated Generator::operator()(const GenerationOptions& options, std::size_t step) const {
  Generated made{Events(particles_, options.events)};
  std::vector<std::uint64_t> numbers;
  if (options.weighted) {
    made.trials = options.events;
    made.events.weights.resize(options.events);
    numbers.resize(options.events);
    std::iota(numbers.begin(), numbers.end(), 0);
  } else {
    numbers = accept_and_reject(*this, options, step, made);
  }
  constexpr std::size_t task_size = 16 * block_size;
  for_each_in_parallel((numbers.size() + task_size - 1) / task_size, [&](std::size_t task) {
    const std::size_t first = task * task_size;
    const std::size_t count = std::min(task_size, numbers.size() - first);
    Events part = source_.events({options.seed, purpose_}, {&numbers[first], count});
    if (options.weighted) {
      const Trials own = trials(options.seed, first, count);
      part.weights.assign(own.values[0].begin(), own.values[0].end());
    }
    copy_into(made.events, first, part);
  });
  return made;
}

}  // namespace recharm
