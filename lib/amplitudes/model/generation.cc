#include "lib/amplitudes/model/generation.h"

#include <atomic>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/events/flat_events.h"
#include "lib/amplitudes/model/generator.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

Generated flat_events(const Decay& decay, const GenerationOptions& options) {
  const FlatEvents stream(decay, options.events, options.seed);
  Generated made{Events(decay.daughters.size(), options.events)};
  std::atomic<std::uint64_t> trials = 0;
  for_each_in_parallel(stream.batch_count(), [&](std::size_t index) {
    const auto [batch, own_trials] = stream.with_trials(index);
    copy_into(made.events, index * EventStream::batch_size, batch);
    trials += own_trials;
  });
  made.trials = trials;
  return made;
}

}  // namespace

Generated generate(const Model& model, const GenerationOptions& options) {
  if (!options.flat) return Generator(model)(options);
  // Peaks would only lower the share of flat trials that are accepted.
  return options.weighted ? Generator::of_phase_space(model)(options)
                          : flat_events(model.decay, options);
}

}  // namespace recharm
