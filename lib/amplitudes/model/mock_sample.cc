#include "lib/amplitudes/model/mock_sample.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/base/io/fingerprint.h"

namespace recharm {
namespace {

// The draws of Purpose::toy_events.
enum MockDraw : std::uint8_t { which_is_signal, signal_kept, background_kept };

DalitzShapes shapes_for(const Decay& decay, const GenerationOptions& options) {
  if (!(options.purity > 0 && options.purity <= 1))
    throw InputError({option("purity")}, "it must lie above 0 and be at most 1");
  if (options.weighted) {
    throw InputError({option("weighted")},
                     "a sample with an efficiency or a background has no weights");
  }
  DalitzShapes shapes;
  if (!options.efficiency.empty())
    shapes.efficiency = read_dalitz_histogram(options.efficiency, decay, HistogramUse::efficiency);
  if (options.background_shape.empty()) return shapes;
  if (options.purity == 1)
    throw InputError({option("background_shape")}, "it needs a " + option("purity") + " below 1");
  shapes.background =
      read_dalitz_histogram(options.background_shape, decay, HistogramUse::background);
  return shapes;
}

// In rounds of a bounded size, each with a seed of its own.
Generated selected_events(const Model& model, const DalitzShapes& shapes,
                          const GenerationOptions& options, bool is_background) {
  std::optional<Generator> generator;
  if (!options.flat && options.events > 0) generator.emplace(model);
  Generated made;
  std::vector<Events> parts;
  for (std::uint64_t kept = 0, tried = 0; kept < options.events;) {
    if (tried > 10'000 * (kept + 100))
      throw InputError("the histograms leave too little of the model to simulate");
    const GenerationOptions round{
        std::min<std::uint64_t>((options.events - kept + 100) * (tried + 100) / (kept + 100),
                                1U << 20U),
        Digest().whole(options.seed).whole(tried).whole(is_background ? 1 : 0).value(),
        options.flat};
    Generated own = generator ? (*generator)(round) : generate(model, round);
    made.trials += own.trials;
    made.envelope_raises += own.envelope_raises;
    const Events left = thinned(std::move(own.events), shapes, is_background, round.seed);
    kept +=
        parts.emplace_back(part_of(left, 0, std::min(left.size(), options.events - kept))).size();
    tried += round.events;
  }
  made.events = joined(std::move(parts));
  return made;
}

}  // namespace

Events thinned(Events events, const DalitzShapes& shapes, bool is_background, std::uint64_t seed) {
  const bool has_own_shape = is_background && shapes.background;
  if (!has_own_shape && !shapes.efficiency) return events;
  const std::vector<double> efficiencies =
      shapes.efficiency ? shapes.efficiency->at(events) : std::vector<double>(events.size(), 1);
  const std::vector<double> chances = has_own_shape ? shapes.background->at(events) : efficiencies;
  std::vector<double> lots(events.size());
  RandomStream(seed, Purpose::toy_events).draw(is_background ? background_kept : signal_kept, lots);
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < lots.size(); ++row) {
    if (lots[row] < chances[row] && efficiencies[row] > 0) rows.push_back(row);
  }
  return rows_of(events, rows);
}

Generated mock_sample(const Model& model, const GenerationOptions& options) {
  const DalitzShapes shapes = shapes_for(model.decay, options);
  std::vector<double> lots(options.events);
  RandomStream(options.seed, Purpose::toy_events).draw(which_is_signal, lots);
  const auto is_signal = [&](double lot) { return lot < options.purity; };
  const auto count = static_cast<std::uint64_t>(std::ranges::count_if(lots, is_signal));

  Generated made = selected_events(model, shapes, {count, options.seed, options.flat}, false);
  const Generated background =
      selected_events(model, shapes, {options.events - count, options.seed, true}, true);
  std::vector<std::size_t> rows(lots.size());
  for (std::size_t row = 0, signal = 0, other = count; row < rows.size(); ++row)
    rows[row] = is_signal(lots[row]) ? signal++ : other++;
  made.events = rows_of(joined(made.events, background.events), rows);
  made.trials += background.trials;
  made.background_events = options.events - count;
  if (shapes.background) made.histogram_warnings = shapes.background->warnings;
  return made;
}

}  // namespace recharm
